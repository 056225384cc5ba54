import { type BackupState, backupStateItem } from '@/lib/backup/changes';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

/** Undefined until it has been read. */
export function useBackupState(): BackupState | undefined {
  return useStored(backupStateItem(useOwner()));
}
