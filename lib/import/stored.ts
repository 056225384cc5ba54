import * as z from 'zod/mini';
import { personalCollection, personalItem } from '../session/personal-item';
import { filesOfEntry, importEntrySchema } from './entry';
import { sentFileSchema } from './sent-pages';

/** The user may have spent an hour on it, so it outlasts a session and only a log out removes it. */
export const importEntries = personalCollection('login', 'import', {
  schema: importEntrySchema,
  files: filesOfEntry,
  backup: { part: 'import' },
});

/**
 * The files that went to the outbox, with the id of the work that took each. A document that the user had to correct
 * reads wrongly again, so its values alone would not tell that it was sent.
 */
export const importedFilesItem = personalItem('login', 'imported-files', {
  schema: z.array(sentFileSchema),
  fallback: [],
  backup: {
    part: 'records',
    merge: (here, saved) => [...here, ...saved.filter(({ id }) => !here.some((file) => file.id === id))],
  },
});
