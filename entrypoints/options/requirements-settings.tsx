import { Button, FileButton, Group, Input, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { Notice } from '@/components/ui/notice';
import { Sheet } from '@/components/ui/sheet';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { type ListProblem, MAX_LIST_BYTES, parseEmployerList } from '@/lib/readiness/employer-list';
import { listFileItem, listInUseItem } from '@/lib/readiness/stored';

/** Resolves with why the file was not taken, if it was not. No file goes back to the general guide. */
async function takeList(file: File | null): Promise<ListProblem | null> {
  if (file && file.size > MAX_LIST_BYTES) return { kind: 'tooLarge' };
  const text = file && (await file.text());
  const problem = text === null ? undefined : parseEmployerList(text).problem;
  if (!problem) await listFileItem.write(text);
  return problem ?? null;
}

export function RequirementsSettings(): ReactNode {
  const t = useTexts();
  const words = t.settings.requirements;
  const inUse = useStored(listInUseItem);
  const forgetFile = useRef<() => void>(null);
  // Or the same file, once mended, could not be chosen again.
  const take = useMutation({ mutationFn: takeList, onSettled: () => forgetFile.current?.() });
  if (!inUse) return null;

  const { list, source, problem } = inUse;
  const describe = (found: ListProblem): string => words.problems[found.kind]('detail' in found ? found.detail : '');
  return (
    <Stack component={Sheet} aria-label={words.label} gap="xs">
      <div>
        <Input.Label labelElement="div">{words.label}</Input.Label>
        <Input.Description aria-live="polite">
          {list.employer ? words.inUse(list.employer.name, list.requirements.length) : words.guide}{' '}
          {source === 'policy' && t.settings.locked}
        </Input.Description>
      </div>
      {problem && (
        <Notice kind="warning" title={words.policyIgnored}>
          {describe(problem)}
        </Notice>
      )}
      {take.data && take.variables && (
        <Notice kind="error" title={words.fileIgnored(take.variables.name)}>
          {describe(take.data)}
        </Notice>
      )}
      {take.error && <Notice kind="error">{describeFailure(failureOf(take.error), t)}</Notice>}
      {source !== 'policy' && (
        <Group gap="xs">
          <FileButton resetRef={forgetFile} accept=".json,.txt" onChange={(file) => file && take.mutate(file)}>
            {(props) => (
              <Button variant="default" {...props}>
                {words.choose}
              </Button>
            )}
          </FileButton>
          {source === 'file' && (
            <Button variant="subtle" onClick={() => take.mutate(null)}>
              {words.remove}
            </Button>
          )}
        </Group>
      )}
    </Stack>
  );
}
