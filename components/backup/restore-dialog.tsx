import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BackupProblem } from '@/lib/backup/format';
import { useTexts } from '../data/use-texts';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { BackupProgress } from './backup-progress';
import { ConfirmRestore, RestoreOutcome, Unlock } from './restore-steps';
import { useBackupTexts } from './use-backup-texts';
import { useRestore } from './use-restore';

export interface ChosenBackup {
  file: File;
  /** What could be told without the passphrase. */
  problem: BackupProblem | null;
}

export function RestoreDialog({ file, problem, onClose }: ChosenBackup & { onClose(): void }): ReactNode {
  const t = useTexts();
  const words = useBackupTexts();
  const { state, open, restore } = useRestore(file, problem);
  const isAdding = state.step === 'restoring' && state.done === state.total;
  return (
    <Dialog opened title={words.choose} closeOnClickOutside={false} onClose={() => !isAdding && onClose()}>
      <Stack gap="sm">
        {state.step === 'locked' && (
          <Unlock fileName={file.name} isWrong={state.isWrong} onOpen={open} onCancel={onClose} />
        )}
        {state.step === 'checking' && (
          <BackupProgress title={words.choose} status={words.restore.checking} share={state.share} onCancel={onClose} />
        )}
        {state.step === 'open' && (
          <ConfirmRestore
            backup={state.opened.backup}
            failure={state.failure}
            onRestore={() => restore(state.opened)}
            onCancel={onClose}
          />
        )}
        {state.step === 'restoring' && (
          <BackupProgress
            title={words.choose}
            status={isAdding ? words.restore.adding : words.copying(state.done + 1, state.total)}
            share={state.done / (state.total || 1)}
            onCancel={isAdding ? undefined : onClose}
          />
        )}
        {state.step === 'refused' && (
          <Notice kind="error">
            {words.restore.problems[state.problem]} {words.restore.unchanged}
          </Notice>
        )}
        {state.step === 'restored' && <RestoreOutcome outcome={state.outcome} />}
        {(state.step === 'refused' || state.step === 'restored') && (
          <Group justify="flex-end">
            <Button autoFocus data-autofocus variant="default" onClick={onClose}>
              {t.app.close}
            </Button>
          </Group>
        )}
      </Stack>
    </Dialog>
  );
}
