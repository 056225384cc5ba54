import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { previewItem } from '@/lib/backup/contents';
import { formatSize } from '@/lib/files/format-size';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { saveFile } from '../files/save-file';
import { useOwner } from '../session/use-owner';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { BackupForm } from './backup-form';
import { BackupProgress } from './backup-progress';
import { useBackupTexts } from './use-backup-texts';
import { useMakeBackup } from './use-make-backup';

interface BackupDialogProps {
  /** The user leaves with no backup made. */
  onClose(): void;
  /** The user leaves with a backup in their downloads. */
  onDone(): void;
}

export function BackupDialog({ onClose, onDone }: BackupDialogProps): ReactNode {
  const t = useTexts();
  const words = useBackupTexts();
  const owner = useOwner();
  const preview = useStored(previewItem(owner));
  const { state, start } = useMakeBackup();
  if (!preview) return null;
  return (
    <Dialog opened title={words.backUp} closeOnClickOutside={false} onClose={state.step === 'made' ? onDone : onClose}>
      <Stack gap="sm">
        {state.step === 'choosing' && (
          <BackupForm preview={preview} problem={state.problem} onSubmit={start} onCancel={onClose} />
        )}
        {state.step === 'working' && (
          <BackupProgress
            title={words.backUp}
            status={state.total > 0 ? words.copying(state.done + 1, state.total) : words.make.locking}
            share={state.done / (state.total || 1)}
            onCancel={onClose}
          />
        )}
        {state.step === 'made' && (
          <>
            <Notice kind="success" title={words.make.made}>
              {words.make.whereTo(state.file.name, formatSize(state.file.size, t))}{' '}
              {owner.shared && words.make.onShared}
            </Notice>
            {state.lostFiles > 0 && <Notice kind="warning">{words.make.lostFiles(state.lostFiles)}</Notice>}
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={() => saveFile(state.file)}>
                {words.make.saveAgain}
              </Button>
              <Button autoFocus onClick={onDone}>
                {words.make.done}
              </Button>
            </Group>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
