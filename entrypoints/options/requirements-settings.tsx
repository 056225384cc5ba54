import { Button, FileButton, Group, Input, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useMemo, useRef } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { saveFile } from '@/components/files/save-file';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import type { Typed } from '@/lib/input/typed';
import type { Choice } from '@/lib/pick-lists/pick-list';
import { employersRows } from '@/lib/readiness/employer-list';
import { describeListProblem } from '@/lib/readiness/list-file/describe-problem';
import { describeUnknownNames } from '@/lib/readiness/list-file/unknown-names';
import { listFileItem, listInUseItem } from '@/lib/readiness/stored';
import { officeEmailItem, officeWhatsAppItem } from '@/lib/settings/stored';
import { LIST_FILE_TEXTS, type ListFileTexts } from '@/lib/texts/list-file';
import { Section } from './section';
import { useCatalogue } from './use-catalogue';

const readOffice = (): Promise<[string | null, string | null]> =>
  Promise.all([officeEmailItem.read(), officeWhatsAppItem.read()]);

/** Resolves with what to tell about the file, or with why it was not taken. */
async function takeList(file: File, words: ListFileTexts): Promise<Typed<string[]>> {
  const { readListFile } = await import('@/lib/readiness/list-file/read-list-file');
  const { value, problem } = await readListFile(file, words);
  if (!value) return { problem };
  await listFileItem.write(value.text);
  if (value.email) await officeEmailItem.write(value.email);
  if (value.whatsApp) await officeWhatsAppItem.write(value.whatsApp);
  // A policy's contact overrules the file's.
  const taken = (await readOffice()).filter((contact) => contact === value.email || contact === value.whatsApp);
  return { value: taken.length > 0 ? [words.contactTaken(taken.join(', ')), ...value.notes] : value.notes };
}

async function saveTemplate(catalogue: Choice[], words: ListFileTexts): Promise<void> {
  const { templateFile } = await import('@/lib/readiness/list-file/template');
  const [email, whatsApp] = await readOffice();
  saveFile(await templateFile(catalogue, { email, whatsApp }, words));
}

const paragraphs = (lines: string[]): ReactNode =>
  lines.length > 0 && (
    <Stack gap={4}>
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </Stack>
  );

export function RequirementsSettings(): ReactNode {
  const t = useTexts();
  const words = LIST_FILE_TEXTS[t.language];
  const inUse = useStored(listInUseItem);
  const catalogue = useCatalogue();
  const unknownNames = useMemo(
    () => (inUse ? describeUnknownNames(inUse.list, catalogue, words) : []),
    [inUse, catalogue, words],
  );
  const forgetFile = useRef<() => void>(null);
  const take = useMutation({
    /** No file goes back to the general guide. */
    mutationFn: (file: File | null) => (file ? takeList(file, words) : listFileItem.write(null).then(() => null)),
    // Or the same file, once mended, could not be chosen again.
    onSettled: () => forgetFile.current?.(),
  });
  const download = useMutation({ mutationFn: () => saveTemplate(catalogue ?? [], words) });
  if (!inUse) return null;

  const { list, source, problem } = inUse;
  const error = take.error ?? download.error;
  const fileName = take.variables?.name ?? '';
  return (
    <Section
      title={words.label}
      hint={
        <>
          {list.employer ? words.inUse(list.employer.name, employersRows(list).length) : words.guide}{' '}
          {source === 'policy' && t.settings.locked}
        </>
      }
    >
      {problem && (
        <Notice kind="warning" title={words.policyIgnored}>
          {describeListProblem(problem, words)}
        </Notice>
      )}
      {take.data?.problem && (
        <Notice kind="error" title={words.fileIgnored(fileName)}>
          {take.data.problem}
        </Notice>
      )}
      {unknownNames.length > 0 && (
        <Notice kind="warning" title={words.names.title}>
          {paragraphs(unknownNames)}
        </Notice>
      )}
      {source === 'file' && take.data?.value && take.data.value.length > 0 && (
        <Notice kind="info" title={words.fileTaken(fileName)}>
          {paragraphs(take.data.value)}
        </Notice>
      )}
      {error && <Notice kind="error">{describeFailure(failureOf(error), t)}</Notice>}
      <Group gap="xs">
        <Button variant="default" onClick={() => download.mutate()}>
          {words.download}
        </Button>
        {source !== 'policy' && (
          <FileButton
            resetRef={forgetFile}
            accept=".xlsx,.csv,.json,.txt"
            onChange={(file) => file && take.mutate(file)}
          >
            {(props) => (
              <Button variant="default" {...props}>
                {words.choose}
              </Button>
            )}
          </FileButton>
        )}
        {source === 'file' && (
          <Button variant="subtle" onClick={() => take.mutate(null)}>
            {words.remove}
          </Button>
        )}
      </Group>
      {source === 'guide' && <Input.Description>{words.hint}</Input.Description>}
      {!catalogue && <Input.Description>{words.names.noCatalogue}</Input.Description>}
    </Section>
  );
}
