import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { Notice } from '@/components/ui/notice';
import { Sheet } from '@/components/ui/sheet';
import { collectDiagnostics } from './collect-diagnostics';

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
