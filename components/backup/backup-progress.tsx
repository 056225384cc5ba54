import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';
import { useBackupTexts } from './use-backup-texts';

interface BackupProgressProps {
  title: string;
  status: string;
  /** From 0 to 1. */
  share: number;
  /** Missing once it is too late. */
  onCancel?(): void;
}

export function BackupProgress({ title, status, share, onCancel }: BackupProgressProps): ReactNode {
  const t = useTexts();
  const words = useBackupTexts();
  return (
    <>
      <Text size="sm" fw={600} role="status">
        {status}
      </Text>
      <Progress value={100 * share} aria-label={title} />
      <Text size="sm">{words.keepOpen}</Text>
      <Group justify="flex-end">
        <Button autoFocus variant="default" disabled={!onCancel} onClick={onCancel}>
          {t.app.cancel}
        </Button>
      </Group>
    </>
  );
}
