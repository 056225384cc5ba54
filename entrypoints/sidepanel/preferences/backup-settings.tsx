import { Button, FileButton, Group, Text } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { BackupDialog } from '@/components/backup/backup-dialog';
import { BackupLine } from '@/components/backup/backup-line';
import { type ChosenBackup, RestoreDialog } from '@/components/backup/restore-dialog';
import { useBackupTexts } from '@/components/backup/use-backup-texts';
import { MOST_BYTES } from '@/lib/backup/format';
import { problemAtSight } from '@/lib/locked-zip/problem';
import { PreferenceSection } from './section';

export function BackupSettings(): ReactNode {
  const words = useBackupTexts();
  const [dialog, setDialog] = useState<'back-up' | ChosenBackup | null>(null);
  const forgetFile = useRef<() => void>(null);
  const opener = useRef<HTMLElement>(null);

  async function choose(file: File | null): Promise<void> {
    // Or the same file could not be chosen again.
    forgetFile.current?.();
    if (file) setDialog({ file, problem: await problemAtSight(file, MOST_BYTES) });
  }

  function close(): void {
    setDialog(null);
    opener.current?.focus();
  }

  return (
    <PreferenceSection title={words.title}>
      <Text size="sm" c="dimmed">
        {words.purpose}
      </Text>
      <BackupLine />
      <Group
        gap="xs"
        onFocus={({ target }) => {
          opener.current = target;
        }}
      >
        <Button variant="default" onClick={() => setDialog('back-up')}>
          {words.backUp}
        </Button>
        <FileButton resetRef={forgetFile} onChange={choose} inputProps={{ 'aria-label': words.fileLabel }}>
          {(button) => (
            <Button variant="default" {...button}>
              {words.choose}
            </Button>
          )}
        </FileButton>
      </Group>
      {dialog === 'back-up' && <BackupDialog onClose={close} onDone={close} />}
      {dialog && dialog !== 'back-up' && <RestoreDialog {...dialog} onClose={close} />}
    </PreferenceSection>
  );
}
