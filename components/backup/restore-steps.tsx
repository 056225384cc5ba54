import { Button, Group, Stack, Text } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { countParts } from '@/lib/backup/contents';
import { describeLeftOut, describeTally } from '@/lib/backup/describe-backup';
import type { Backup } from '@/lib/backup/read-backup';
import type { Outcome } from '@/lib/backup/restore-backup';
import { localDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { describeFailure } from '@/lib/failure/describe-failure';
import type { Failure } from '@/lib/failure/failure';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { Notice } from '../ui/notice';
import { PartsList } from './parts-list';
import { PassphraseInput } from './passphrase-input';
import { useBackupTexts } from './use-backup-texts';

interface UnlockProps {
  fileName: string;
  isWrong: boolean;
  onOpen(passphrase: string): void;
  onCancel(): void;
}

export function Unlock({ fileName, isWrong, onOpen, onCancel }: UnlockProps): ReactNode {
  const t = useTexts();
  const words = useBackupTexts();
  const [passphrase, setPassphrase] = useState('');
  const [isShown, setShown] = useState(false);
  const [error, setError] = useState(isWrong ? words.restore.problems['wrong-passphrase'] : null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (passphrase) onOpen(passphrase);
    else setError(words.restore.noPassphrase);
  }

  return (
    <Stack component="form" gap="sm" onSubmit={submit}>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {fileName}
      </Text>
      <PassphraseInput
        autoFocus
        data-autofocus
        label={words.passphrase}
        error={!passphrase && error}
        value={passphrase}
        onChange={(event) => setPassphrase(event.currentTarget.value)}
        isShown={isShown}
        onToggle={() => setShown(!isShown)}
      />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onCancel}>
          {t.app.cancel}
        </Button>
        <Button type="submit">{words.restore.open}</Button>
      </Group>
    </Stack>
  );
}

interface ConfirmRestoreProps {
  backup: Backup;
  /** Why the last attempt failed. */
  failure?: Failure;
  onRestore(): void;
  onCancel(): void;
}

export function ConfirmRestore({ backup, failure, onRestore, onCancel }: ConfirmRestoreProps): ReactNode {
  const t = useTexts();
  const words = useBackupTexts();
  const { shared } = useOwner();
  const parts = describeTally(countParts(backup.contents), words);
  const leftOut = describeTally(countParts(backup.ofOtherServer), words);
  const heading = words.restore.holds(formatDate(localDate(backup.madeAt), t));
  return (
    <>
      {parts.length > 0 && <PartsList heading={heading} parts={parts} />}
      {leftOut.length > 0 && <PartsList heading={words.restore.leftOut.otherServer} parts={leftOut} />}
      <Text size="sm">{parts.length > 0 ? words.restore.effect : words.restore.empty}</Text>
      {shared && <Notice kind="info">{words.restore.onShared}</Notice>}
      {failure && (
        <Notice kind="error" title={words.restore.failed}>
          {describeFailure(failure, t)} {words.restore.tryAgain}
        </Notice>
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onCancel}>
          {t.app.cancel}
        </Button>
        <Button autoFocus onClick={onRestore}>
          {words.restore.confirm}
        </Button>
      </Group>
    </>
  );
}

export function RestoreOutcome({ outcome }: { outcome: Outcome }): ReactNode {
  const words = useBackupTexts();
  const added = describeTally(outcome.added, words);
  return (
    <>
      {added.length > 0 ? (
        <>
          <Notice kind="success" title={words.restore.restored}>
            {outcome.added.outbox && words.restore.confirmWork}
          </Notice>
          <PartsList heading={words.restore.added} parts={added} />
        </>
      ) : (
        <Notice kind="info" title={words.restore.nothingNew} />
      )}
      {describeLeftOut(outcome, words).map(({ reason, parts }) => (
        <PartsList key={reason} heading={reason} parts={parts} />
      ))}
    </>
  );
}
