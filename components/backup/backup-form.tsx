import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import type { Preview } from '@/lib/backup/contents';
import { describeTally } from '@/lib/backup/describe-backup';
import { MOST_BYTES, SHORTEST_PASSPHRASE } from '@/lib/backup/format';
import { describeFailure } from '@/lib/failure/describe-failure';
import type { Failure } from '@/lib/failure/failure';
import { formatSize } from '@/lib/files/format-size';
import { useTexts } from '../data/use-texts';
import { Notice } from '../ui/notice';
import { PartsList } from './parts-list';
import { PassphraseInput } from './passphrase-input';
import { useBackupTexts } from './use-backup-texts';

interface BackupFormProps {
  preview: Preview;
  /** Why the last attempt failed. */
  problem?: Failure | 'too-large';
  onSubmit(passphrase: string, withKept: boolean): void;
  onCancel(): void;
}

export function BackupForm({ preview, problem, onSubmit, onCancel }: BackupFormProps): ReactNode {
  const t = useTexts();
  const words = useBackupTexts();
  const { kept, ...tally } = preview.tally;
  const [withKept, setWithKept] = useState(preview.bytesWithKept <= MOST_BYTES);
  const [passphrase, setPassphrase] = useState('');
  const [again, setAgain] = useState('');
  const [isShown, setShown] = useState(false);
  const [wasTried, setTried] = useState(false);
  const [first, second] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];

  const parts = describeTally(tally, words);
  const isEmpty = parts.length === 0 && !(kept && withKept);
  const isTooLarge = (withKept ? preview.bytesWithKept : preview.bytes) > MOST_BYTES;
  const canShrink = kept && withKept && preview.bytes <= MOST_BYTES;
  const isShort = passphrase.trim().length < SHORTEST_PASSPHRASE;
  const differs = !isShown && again !== passphrase;

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (isShort || differs) (isShort ? first : second).current?.focus();
    else onSubmit(passphrase, withKept);
  }

  return (
    <Stack component="form" gap="sm" onSubmit={submit}>
      {parts.length > 0 && <PartsList heading={words.make.holds} parts={parts} />}
      {isEmpty && <Text size="sm">{words.make.nothing}</Text>}
      {kept && (
        <Checkbox
          label={words.make.withKept(words.parts.kept(kept), formatSize(preview.bytesWithKept - preview.bytes, t))}
          description={words.make.withKeptHint}
          checked={withKept}
          onChange={() => setWithKept(!withKept)}
        />
      )}
      {(isTooLarge || problem === 'too-large') && (
        <Notice kind="error">{canShrink ? words.make.tooLargeWithKept : words.make.tooLarge}</Notice>
      )}
      {typeof problem === 'object' && (
        <Notice kind="error" title={words.make.failed}>
          {describeFailure(problem, t)}
        </Notice>
      )}
      <PassphraseInput
        ref={first}
        autoFocus
        data-autofocus
        label={words.passphrase}
        description={words.make.passphraseHint}
        error={wasTried && isShort && words.make.tooShort(SHORTEST_PASSPHRASE)}
        value={passphrase}
        onChange={(event) => setPassphrase(event.currentTarget.value)}
        isShown={isShown}
        onToggle={() => setShown(!isShown)}
      />
      {!isShown && (
        <PassphraseInput
          ref={second}
          label={words.make.again}
          error={wasTried && !isShort && differs && words.make.differs}
          value={again}
          onChange={(event) => setAgain(event.currentTarget.value)}
          isShown={false}
        />
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onCancel}>
          {t.app.cancel}
        </Button>
        <Button type="submit" disabled={isEmpty || isTooLarge}>
          {words.backUp}
        </Button>
      </Group>
    </Stack>
  );
}
