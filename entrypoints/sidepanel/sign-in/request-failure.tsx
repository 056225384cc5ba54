import type { ReactNode } from 'react';
import { AllowAccess } from '@/components/allow-access';
import { Notice } from '@/components/notice';
import { useTexts } from '@/components/use-texts';
import { failureOf } from '@/lib/failure';
import { describeFailure } from '@/lib/texts/describe-failure';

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
