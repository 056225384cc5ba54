import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { localDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { useTexts } from '../data/use-texts';
import { useBackupState } from './use-backup-state';
import { useBackupTexts } from './use-backup-texts';

/** Says when the last backup was made, and whether anything has changed since. */
export function BackupLine(): ReactNode {
  const t = useTexts();
  const words = useBackupTexts().state;
  const { hasChanges = false, lastAt = null } = useBackupState() ?? {};
  if (lastAt === null && !hasChanges) return null;
  const date = lastAt !== null && formatDate(localDate(lastAt), t);
  return <Text size="sm">{date ? words[hasChanges ? 'changed' : 'saved'](date) : words.never}</Text>;
}
