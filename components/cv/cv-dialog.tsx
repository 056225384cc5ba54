import { Button, Checkbox, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { cvContents, listedWith, USUAL_OPTIONS } from '@/lib/cv/contents';
import { CV_TEXTS } from '@/lib/texts/cv';
import { useTexts } from '../data/use-texts';
import { SessionOnlyNotice } from '../sea-service/session-only-notice';
import { useOwner } from '../session/use-owner';
import { Dialog } from '../ui/dialog';
import dialogs from '../ui/dialog.module.css';
import { Notice } from '../ui/notice';
import classes from './cv-dialog.module.css';
import { PersonalFields } from './detail-fields';
import { PaperNotes } from './paper-notes';
import { useCvSource } from './use-cv-source';
import { useSaveCv } from './use-save-cv';

export function CvDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts();
  const words = CV_TEXTS[t.language];
  const { shared } = useOwner();
  const source = useCvSource();
  const [options, setOptions] = useState(USUAL_OPTIONS);
  const [photoChoice, setPhotoChoice] = useState<boolean | null>(null);
  const { step, save } = useSaveCv(onClose);
  if (!source) return null;

  const { details, papers, voyages, today, hasList, isPhotoKept, damagedVoyages, changeDetails } = source;
  // Nothing is downloaded unasked.
  const wantsPhoto = photoChoice ?? isPhotoKept;
  const isDownloading = step === 'fetching' && !isPhotoKept;

  const saveWith = (photoId: string | null): Promise<void> => {
    const cv = cvContents(source, options);
    return save(cv, photoId, { holder: cv.holder, shared, today });
  };

  return (
    <Dialog
      opened
      title={words.title}
      bodyClass={dialogs.scrollingBody}
      closeOnClickOutside={step === 'idle'}
      onClose={onClose}
    >
      {/* A tick that came too late for the file must not look as if it had counted. */}
      <div className={classes.scroller} inert={step !== 'idle'}>
        <SessionOnlyNotice />
        {!hasList && <Notice kind="warning">{words.noList}</Notice>}
        {damagedVoyages > 0 && <Notice kind="warning">{words.damaged(damagedVoyages)}</Notice>}
        <Text size="sm">{words.holds(listedWith(options, papers).length, voyages.length)}</Text>
        <Checkbox
          data-autofocus
          label={words.forJobBoard}
          description={words.forJobBoardHint}
          checked={options.isForJobBoard}
          onChange={({ target }) => setOptions({ ...options, isForJobBoard: target.checked })}
        />
        {papers.photo && (
          <Checkbox
            label={words.photo}
            description={isPhotoKept ? t.offline.kept : words.photoToDownload}
            checked={wantsPhoto}
            onChange={({ target }) => setPhotoChoice(target.checked)}
          />
        )}
        <PaperNotes
          papers={papers}
          listsCaveats={options.listsCaveats}
          onChange={(listsCaveats) => setOptions({ ...options, listsCaveats })}
        />
        <div>
          <Text size="sm" fw={600}>
            {words.details}
          </Text>
          <Text size="xs" c="var(--muted)">
            {words.detailsHint}
          </Text>
        </div>
        <PersonalFields details={details} today={today} onChange={changeDetails} />
      </div>
      {isDownloading && (
        <Group justify="space-between" gap="xs">
          <Text size="sm" role="status">
            {words.fetchingPhoto}
          </Text>
          <Button variant="subtle" size="compact-sm" onClick={() => saveWith(null)}>
            {words.withoutPhoto}
          </Button>
        </Group>
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          {t.app.close}
        </Button>
        <Button loading={step !== 'idle'} onClick={() => saveWith((wantsPhoto && papers.photo?.id) || null)}>
          {words.save}
        </Button>
      </Group>
    </Dialog>
  );
}
