import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { useTexts } from '@/components/data/use-texts';
import { Notice } from '@/components/ui/notice';
import { Sheet } from '@/components/ui/sheet';
import { recentFailuresItem } from '@/lib/diagnostics/stored';
import { snapshotItem } from '@/lib/documents/stored';
import { ownerOf } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import { hostPattern } from '@/lib/settings/endpoint';
import { policyItem } from '@/lib/settings/policy-item';
import { endpointItem } from '@/lib/settings/stored';

async function collectDiagnostics(): Promise<string> {
  const [endpoint, session, failures, policy] = await Promise.all([
    endpointItem.read(),
    sessionItem.read(),
    recentFailuresItem.read(),
    policyItem.read(),
  ]);
  const owner = ownerOf(session);
  const snapshot = owner && (await snapshotItem(owner).read());
  const report = {
    version: browser.runtime.getManifest().version,
    browser: navigator.userAgent,
    endpoint,
    hostAllowed: await browser.permissions.contains({ origins: [hostPattern(endpoint)] }),
    policy,
    signedIn: session !== null,
    sharedComputer: session?.shared,
    lastSync: snapshot && new Date(snapshot.fetchedAt),
    recentFailures: failures?.map(({ at, ...failure }) => ({ ...failure, at: new Date(at) })) ?? [],
  };
  return JSON.stringify(report, null, 2);
}

export function Diagnostics(): ReactNode {
  const words = useTexts().settings.diagnostics;
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(await collectDiagnostics()) });
  return (
    <Stack component={Sheet} gap="sm">
      <Group gap="xs">
        <Button variant="default" onClick={() => copy.mutate()}>
          {words.copy}
        </Button>
        <Text size="xs" c="dimmed" flex="1 1 14rem">
          {words.hint}
        </Text>
      </Group>
      {copy.isSuccess && <Notice kind="success">{words.copied}</Notice>}
      {copy.isError && <Notice kind="error">{words.failed}</Notice>}
    </Stack>
  );
}
