import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/use-texts';
import type { LoadProblem } from './use-options';

/** Says why a list that has only its first pages may lack what is searched for. */
export function ListNote({ problem }: { problem: LoadProblem | undefined }): ReactNode {
  const t = useTexts();
  if (!problem) return t.form.stillLoading;
  return (
    <>
      {t.form.listIncomplete(problem.what)}{' '}
      <Anchor component="button" type="button" inherit underline="always" onClick={problem.onRetry}>
        {t.failures.screen.retry}
      </Anchor>
    </>
  );
}
