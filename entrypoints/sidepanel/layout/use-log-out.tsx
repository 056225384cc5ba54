import { type ReactNode, useState } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useWorkAtRisk } from '@/components/outbox/use-work-at-risk';
import { logOutWithToast } from '@/components/session/log-out';
import { useOwner } from '@/components/session/use-owner';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { keptFiles } from '@/lib/offline/stored';
import { newerDataSeen } from '@/lib/storage/stored-item';

/** Asks first if anything would be lost. `question` is that dialog, for the caller to draw. */
export function useLogOut(): { logOut(): void; question: ReactNode } {
  const t = useTexts();
  const atRisk = useWorkAtRisk();
  const hasNewerData = useStored(newerDataSeen);
  const keptCount = Object.keys(useStored(keptFiles(useOwner())) ?? {}).length;
  const [confirming, setConfirming] = useState(false);
  const losesWork = atRisk > 0 || hasNewerData;
  const losses = [
    atRisk > 0 && t.outbox.logOutWarning(atRisk),
    hasNewerData && t.outbox.logOutNewerData,
    keptCount > 0 && t.offline.logOutWarning(keptCount),
  ].filter(Boolean);
  return {
    logOut: () => (losses.length > 0 ? setConfirming(true) : logOutWithToast(t)),
    question: (
      <ConfirmDialog
        opened={confirming}
        title={losesWork ? t.outbox.logOutTitle : t.offline.logOutTitle}
        confirmLabel={t.outbox.logOutAnyway}
        onConfirm={() => logOutWithToast(t)}
        onClose={() => setConfirming(false)}
      >
        {losses.join(' ')}
      </ConfirmDialog>
    ),
  };
}
