import { Button, FileButton, Group, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ClipboardEvent, type ReactNode, useRef } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { SessionOnlyNotice } from '@/components/sea-service/session-only-notice';
import { Notice } from '@/components/ui/notice';
import { type Pasted, readPasted, readVoyageFile, type Source } from '@/lib/sea-service/import/read-source';
import { VOYAGE_IMPORT_TEXTS } from '@/lib/texts/voyage-import';
import classes from './import-dialog.module.css';

interface SourceStepProps {
  text: string;
  onChange(text: string): void;
  onRead(source: Source): void;
  /** Returns to a table that was read before, with its answers. */
  onResume: (() => void) | null;
  onClose(): void;
}

/** A text box takes seconds to lay out more. */
const LONGEST_SHOWN = 200_000;

export function SourceStep({ text, onChange, onRead, onResume, onClose }: SourceStepProps): ReactNode {
  const t = useTexts();
  const words = VOYAGE_IMPORT_TEXTS[t.language];
  const forgetFile = useRef<() => void>(null);
  const reading = useMutation({
    mutationFn: async (input: File | Pasted) =>
      input instanceof File ? readVoyageFile(input, words) : readPasted(input, words),
    onSuccess({ value }, input) {
      // What is refused stays in the box to be mended, unless it would replace a table that was read.
      if ('html' in input && input.text.length <= LONGEST_SHOWN && (value || !onResume)) onChange(input.text);
      if (value) onRead(value);
    },
    // Or the same file, once mended, could not be chosen again.
    onSettled: () => forgetFile.current?.(),
  });
  const problem = reading.error ? words.faults.notSheet : reading.data?.problem;

  function takePaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData, currentTarget: box } = event;
    // Pasting into the middle of the text, or after it, is editing.
    if (box.selectionEnd - box.selectionStart < box.value.length) return;
    event.preventDefault();
    const whole = { text: clipboardData.getData('text/plain'), html: clipboardData.getData('text/html') };
    reading.mutate((!whole.text && clipboardData.files[0]) || whole);
  }

  return (
    <>
      <div className={classes.scroller}>
        <SessionOnlyNotice />
        <Text size="sm">{words.intro}</Text>
        <Textarea
          label={words.paste}
          rows={5}
          wrap="off"
          spellCheck={false}
          autoFocus
          data-autofocus
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onPaste={takePaste}
          onChange={({ currentTarget }) => {
            reading.reset();
            onChange(currentTarget.value);
          }}
        />
        <FileButton
          resetRef={forgetFile}
          accept=".xlsx,.csv,.tsv,.txt"
          onChange={(file) => file && reading.mutate(file)}
        >
          {(props) => (
            <Button variant="default" className={classes.atStart} loading={reading.isPending} {...props}>
              {words.chooseFile}
            </Button>
          )}
        </FileButton>
      </div>
      {problem && <Notice kind="error">{problem}</Notice>}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          {t.app.cancel}
        </Button>
        <Button disabled={!onResume && !text.trim()} onClick={onResume ?? (() => reading.mutate({ text, html: '' }))}>
          {words.next}
        </Button>
      </Group>
    </>
  );
}
