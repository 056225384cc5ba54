import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { CentredPage } from '@/components/surface/centred-page';
import { ROUTES } from '@/lib/navigation/routes';
import { isAwaitingCode } from '@/lib/session/session';
import { codeRequestItem } from '@/lib/session/stored';
import { Spinner } from '../spinner';
import { CodeInput } from './code-input';
import { MissingCode } from './missing-code';
import { ResendCode } from './resend-code';
import { useReturnTo } from './sign-in-memory';

export function EnterCodeScreen(): ReactNode {
  const t = useTexts();
  const request = useStored(codeRequestItem);
  const returnTo = useReturnTo();
  const [openedAt] = useState(Date.now);

  if (request === undefined) return <Spinner />;
  // The ten minutes count at opening: nobody is sent away in the middle of typing.
  if (!isAwaitingCode(request, Math.max(openedAt, request?.requestedAt ?? 0))) {
    return <Navigate to={ROUTES.requestCode} replace state={returnTo} />;
  }
  const goBack = (
    <Button variant="subtle" size="xs" onClick={() => codeRequestItem.remove()}>
      {t.signIn.useAnotherId}
    </Button>
  );
  return (
    <CentredPage title={t.app.name} footer={goBack}>
      <Stack key={request.requestedAt} gap="sm" ta="center">
        <div>
          <Text fw={600} size="sm">
            {t.signIn.codePrompt}
          </Text>
          <Text size="xs" c="dimmed" textWrap="balance">
            {t.signIn.codeSentFor(t.signIn.ids[request.crewId.type], request.crewId.value)}
          </Text>
        </div>
        <CodeInput />
        <ResendCode request={request} />
        <MissingCode request={request} />
      </Stack>
    </CentredPage>
  );
}
