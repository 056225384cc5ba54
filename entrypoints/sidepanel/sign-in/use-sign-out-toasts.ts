import { useEffect } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { clearSessionToasts, dismissSignOutToast, toastSignOut } from '@/components/ui/toast';
import { codeRequestItem, sessionEndItem, sessionItem } from '@/lib/session/stored';

/** A session's toasts end with it. The one that says how it ended lasts only until the next sign-in begins. */
export function useSignOutToasts(): void {
  const t = useTexts();
  const ended = useStored(sessionEndItem);
  const session = useStored(sessionItem);
  const request = useStored(codeRequestItem);
  const sessionId = session?.id;
  const isVacant = session === null && request === null;

  useEffect(() => (sessionId ? clearSessionToasts : undefined), [sessionId]);
  useEffect(() => (isVacant ? dismissSignOutToast : undefined), [isVacant]);

  useEffect(() => {
    // A changed endpoint is no error, and its screen may be announcing a success.
    if (!ended || ended === 'endpoint-changed' || !isVacant) return;
    toastSignOut('error', t.failures.ended[ended]);
    return dismissSignOutToast;
  }, [ended, isVacant, t]);
}
