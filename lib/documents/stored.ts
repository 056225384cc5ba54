import * as z from 'zod/mini';
import { failureSchema } from '../failure/failure';
import { personalCollection, personalItem } from '../session/personal-item';
import { historySchema, snapshotSchema } from './document';

export const snapshotItem = personalItem('session', 'snapshot', {
  schema: z.nullable(snapshotSchema),
  fallback: null,
  backup: false,
});

/** Why the last attempt to refresh the snapshot failed, if it did. */
export const syncFailureItem = personalItem('session', 'sync-failure', {
  schema: z.nullable(failureSchema),
  fallback: null,
  backup: false,
});

/** By the master record's id. */
export const histories = personalCollection('session', 'history', { schema: historySchema, backup: false });
