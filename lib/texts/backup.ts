// The part of the catalogue that is loaded with the backup's screens.
import { backup as en } from './en/backup';
import { backup as id } from './id/backup';
import type { Language } from './languages';

export type BackupTexts = typeof en;

export const BACKUP_TEXTS: Record<Language, BackupTexts> = { en, id };
