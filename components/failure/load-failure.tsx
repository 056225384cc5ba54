import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { describeFailure } from '@/lib/failure/describe-failure';
import type { Failure } from '@/lib/failure/failure';
import { useCoreTexts } from '../data/use-core-texts';
import { Notice } from '../ui/notice';
import { AllowAccess } from './allow-access';
import { useWait } from './use-wait';
import { WaitNotice } from './wait-notice';

/** For when nothing is stored and nothing could be fetched. */
export function LoadFailure({ failure, onRetry }: { failure: Failure; onRetry(): void }): ReactNode {
  const t = useCoreTexts();
  const wait = useWait(failure, onRetry);
  if (wait) return <WaitNotice wait={wait} />;
  const actions = (
    <>
      <Button size="xs" variant="default" onClick={onRetry}>
        {t.app.tryAgain}
      </Button>
      <AllowAccess failure={failure} onAllowed={onRetry} />
    </>
  );
  return (
    <Notice kind="error" title={t.documents.loadFailedTitle} actions={actions}>
      {describeFailure(failure, t, t.documents.loadFailed)}
    </Notice>
  );
}
