import { Button, Skeleton } from '@mantine/core';
import { IconFileCv, IconShip } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useDraft } from '@/components/data/use-draft';
import { useLoaded } from '@/components/data/use-loaded';
import { useTexts } from '@/components/data/use-texts';
import { SessionOnlyNotice } from '@/components/sea-service/session-only-notice';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { useVoyages } from '@/components/sea-service/use-voyages';
import { VoyageDialog } from '@/components/sea-service/voyage-dialog';
import buttons from '@/components/ui/plain-button.module.css';
import { showToast } from '@/components/ui/toast';
import { hasTyped, voyageDraftItem, withTyped } from '@/lib/sea-service/drafts';
import { hasBegun, importProgressItem, NEW_IMPORT } from '@/lib/sea-service/import/progress';
import { MOST_VOYAGES, type Voyage } from '@/lib/sea-service/voyage';
import { HeaderTools } from '../layout/header-tools';
import { BackupReminder } from './backup-reminder';
import { DamagedNotice } from './damaged-notice';
import { RevalidationList } from './revalidation-list';
import classes from './sea-service.module.css';
import { TotalsCard } from './totals-card';
import { VoyageList } from './voyage-list';

const loadImport = () => import('./import/import-dialog');
const loadCv = () => import('@/components/cv/cv-dialog');

export function SeaServiceScreen(): ReactNode {
  const t = useTexts();
  const words = useSeaServiceTexts();
  const voyages = useVoyages();
  const editing = useDraft(voyageDraftItem, hasTyped);
  const progress = useDraft(importProgressItem, hasBegun);
  const [isMakingCv, setIsMakingCv] = useState(false);
  const importing = useLoaded(loadImport, progress.value !== null);
  const cv = useLoaded(loadCv, isMakingCv);
  if (!voyages) return <Skeleton height={200} maw="70rem" />;

  const isEmpty = voyages.length === 0;
  const edit = (original: Voyage | null): void =>
    editing.start({ id: original?.id ?? crypto.randomUUID(), original, typed: {} });
  const add = (): unknown =>
    voyages.length < MOST_VOYAGES ? edit(null) : showToast('warning', words.refusals['too-many']);
  return (
    <div className={classes.screen}>
      <HeaderTools>
        <button type="button" className={buttons.quiet} onClick={() => setIsMakingCv(true)}>
          <IconFileCv size={16} aria-hidden />
          {t.exporting.cv}
        </button>
      </HeaderTools>
      <SessionOnlyNotice />
      <DamagedNotice />
      {/* The buttons are the same ones with and without voyages, so that they keep the focus. */}
      <div className={isEmpty ? classes.empty : undefined}>
        {isEmpty && (
          <>
            <IconShip size={32} stroke={1.5} aria-hidden />
            <h2>{words.empty.title}</h2>
            <p>{words.empty.text}</p>
          </>
        )}
        <div className={classes.buttons}>
          <Button id="add-voyage" px="sm" onClick={add}>
            {words.add}
          </Button>
          <Button variant="default" px="sm" onClick={() => progress.start(NEW_IMPORT)}>
            {words.paste}
          </Button>
        </div>
        {isEmpty && <p>{words.empty.hint}</p>}
      </div>
      {!isEmpty && (
        <div className={classes.columns}>
          <div>
            <TotalsCard voyages={voyages} />
            <BackupReminder />
            <RevalidationList voyages={voyages} />
          </div>
          <VoyageList voyages={voyages} onEdit={edit} />
        </div>
      )}
      {progress.value && !editing.value && importing && (
        <importing.ImportVoyagesDialog
          progress={progress.value}
          onChange={progress.change}
          onClose={progress.discard}
        />
      )}
      {isMakingCv && cv && <cv.CvDialog onClose={() => setIsMakingCv(false)} />}
      {editing.value && (
        <VoyageDialog
          draft={editing.value}
          onChange={(field, text) => editing.change(withTyped(field, text))}
          onClose={editing.discard}
        />
      )}
    </div>
  );
}
