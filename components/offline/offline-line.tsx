import { lazy, type ReactNode, Suspense, useState } from 'react';
import { canKeep, type Dossier } from '@/lib/dossier/dossier';
import { stillHeld } from '@/lib/dossier/put-away';
import { describeKeeping } from '@/lib/offline/describe-keeping';
import { keepingItem, keepsFilesItem } from '@/lib/offline/stored';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useWait } from '../failure/use-wait';
import { useOwner } from '../session/use-owner';
import classes from './offline-line.module.css';
import { useKeepCommands } from './use-keep-commands';

const NotFetchedDialog = lazy(async () => ({ default: (await import('./not-fetched-dialog')).NotFetchedDialog }));

/** Files are fetched in the order of `documents`, so that a link that drops has brought the first ones. */
export function OfflineLine({ documents }: { documents: Dossier[] }): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const keeping = useStored(keepingItem(owner));
  const keepsFiles = useStored(keepsFilesItem(owner));
  const { keep, cancel } = useKeepCommands();
  const [explaining, setExplaining] = useState(false);
  const wait = useWait(keeping?.failure ?? null, () => keep([]));
  const held = stillHeld(documents).filter(({ latest }) => latest);
  if (keeping === undefined || !keepsFiles || held.length === 0) return null;
  // Nobody is invited to leave their files on a shared computer.
  if (owner.shared && !keeping && !held.some(({ kept }) => kept.length > 0)) return null;

  const missingIds = held.filter(canKeep).map(({ id }) => id);
  const { text, detail, action } = describeKeeping(held.length, missingIds.length, keeping, t);
  const actions = {
    fetch: { label: t.offline.fetchRest, onClick: () => keep(missingIds) },
    cancel: { label: t.app.cancel, onClick: cancel },
    explain: { label: t.offline.why, onClick: () => setExplaining(true) },
  };
  return (
    <span className={classes.line} data-tone={action === 'explain' ? 'orange' : undefined}>
      <span aria-live="polite">{text}</span>
      {(wait ?? detail) && <span>· {wait ?? detail}</span>}
      {action && (
        <button type="button" className={classes.action} onClick={actions[action].onClick}>
          {actions[action].label}
        </button>
      )}
      {explaining && keeping && (
        <Suspense>
          <NotFetchedDialog {...{ keeping, documents }} onClose={() => setExplaining(false)} />
        </Suspense>
      )}
    </span>
  );
}
