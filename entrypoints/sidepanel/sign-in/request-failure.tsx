import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { AllowAccess } from '@/components/failure/allow-access';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';

/** Outlasts the toast, since on a slow link people look away while they wait. */
export function RequestFailure({ error, onAllowed }: { error: Error | null; onAllowed(): void }): ReactNode {
  const t = useTexts();
  if (!error) return null;
  const failure = failureOf(error);
  return (
    <Notice kind="error" actions={failure.origin && <AllowAccess failure={failure} onAllowed={onAllowed} />}>
      {describeFailure(failure, t, t.signIn.sendFailed)}
    </Notice>
  );
}
