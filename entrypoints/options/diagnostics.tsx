import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { Notice } from '@/components/ui/notice';
import { collectDiagnostics } from './collect-diagnostics';
import { Section } from './section';

export function Diagnostics(): ReactNode {
  const words = useTexts().settings.diagnostics;
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(await collectDiagnostics()) });
  return (
    <Section title={words.title} hint={words.hint}>
      <Button variant="default" me="auto" onClick={() => copy.mutate()}>
        {words.copy}
      </Button>
      {copy.isSuccess && <Notice kind="success">{words.copied}</Notice>}
      {copy.isError && <Notice kind="error">{words.failed}</Notice>}
    </Section>
  );
}
