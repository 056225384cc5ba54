import { BACKUP_TEXTS, type BackupTexts } from '@/lib/texts/backup';
import { useTexts } from '../data/use-texts';

export function useBackupTexts(): BackupTexts {
  return BACKUP_TEXTS[useTexts().language];
}
