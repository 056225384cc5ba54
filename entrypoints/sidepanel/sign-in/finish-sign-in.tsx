import { Button, Loader, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CentredPage } from '@/components/centred-page';
import { LoadFailure } from '@/components/documents/load-failure';
import { useTexts } from '@/components/use-texts';
import { askWorker } from '@/lib/ask-worker';
import { failureOf } from '@/lib/failure';
import { logOut } from './log-out';

/** Between an accepted code and knowing whose it was. The link can fail here without costing the code. */
export function FinishSignIn({ sessionId }: { sessionId: string }): ReactNode {
  const t = useTexts();
  const { error, isFetching, refetch } = useQuery({
    queryKey: ['finish-sign-in', sessionId],
    queryFn: () => askWorker('finishSignIn', {}).then(() => null),
    refetchOnReconnect: true,
  });
  return (
    <CentredPage title={t.app.name}>
      <Stack gap="sm">
        {error && !isFetching ? (
          <>
            <Text size="sm">{t.signIn.unfinished}</Text>
            <LoadFailure failure={failureOf(error)} onRetry={() => refetch()} />
          </>
        ) : (
          <Stack role="status" align="center" gap="xs" pt="sm">
            <Loader />
            <Text size="sm">{t.signIn.finishing}</Text>
          </Stack>
        )}
        <Button variant="subtle" onClick={() => logOut(t)}>
          {t.app.logOut}
        </Button>
      </Stack>
    </CentredPage>
  );
}
