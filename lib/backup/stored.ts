import * as z from 'zod/mini';
import { personalItem } from '../session/personal-item';

/** The fingerprints are of the entries that a backup holds. */
export const lastBackupItem = personalItem('lasting', 'last-backup', {
  schema: z.nullable(z.object({ at: z.number(), fingerprints: z.array(z.string()) })),
  fallback: null,
  backup: false,
});
