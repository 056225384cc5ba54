import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import { describeResult } from '@/lib/server-check/describe-result';
import type { CheckResult } from '@/lib/server-check/result';
import { ownerOf } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import { endpointItem } from '@/lib/settings/stored';
import { Section } from './section';
import { ServerCheckResult } from './server-check-result';

export function ServerCheck(): ReactNode {
  const words = useTexts().settings.serverCheck;
  const session = useStored(sessionItem);
  if (session === undefined) return null;

  const sessionId = ownerOf(session)?.sessionId;
  return (
    <Section title={words.title} hint={sessionId ? words.hint : words.signedOut}>
      {sessionId ? (
        // The key drops the result with its session.
        <SignedInCheck key={sessionId} sessionId={sessionId} />
      ) : (
        <Button variant="default" me="auto" disabled>
          {words.run}
        </Button>
      )}
    </Section>
  );
}

function SignedInCheck({ sessionId }: { sessionId: string }): ReactNode {
  const t = useTexts();
  const words = t.settings.serverCheck;
  const copy = useMutation({
    async mutationFn(result: CheckResult) {
      const heading = `${t.app.name} ${browser.runtime.getManifest().version}, ${await endpointItem.read()}`;
      await navigator.clipboard.writeText(describeResult(result, heading, t));
    },
  });
  const check = useMutation({ mutationFn: () => askWorker('checkServer', { sessionId }), onMutate: copy.reset });
  const result = check.data;
  return (
    <>
      <Group gap="xs">
        {/* It stays enabled, and so keeps the focus. A second click joins the running check. */}
        <Button variant="default" onClick={() => check.mutate()}>
          {words.run}
        </Button>
        {result && (
          <Button variant="default" onClick={() => copy.mutate(result)}>
            {words.copy}
          </Button>
        )}
      </Group>
      {check.isPending && <Notice kind="info">{words.running}</Notice>}
      {check.error && <Notice kind="error">{describeFailure(failureOf(check.error), t)}</Notice>}
      {copy.isSuccess && <Notice kind="success">{words.copied}</Notice>}
      {copy.isError && <Notice kind="error">{t.settings.diagnostics.failed}</Notice>}
      {result && <ServerCheckResult result={result} />}
    </>
  );
}
