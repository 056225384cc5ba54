import * as z from 'zod/mini';
import { failureSchema } from '../failure/failure';
import { storedFileSchema } from '../files/stored-file';
import { personalCollection, personalItem } from '../session/personal-item';

const keptFileSchema = z.object({
  /** Missing from what 1.2.0 or earlier kept, which is stored under this id. */
  documentId: z.optional(z.string()),
  versionId: z.string(),
  /** The details of the draft that it was copied from. Only a draft's file can be replaced. */
  ofDraft: z.optional(z.string()),
  /** Copied from a draft that has since been submitted here. */
  predatesSubmit: z.optional(z.boolean()),
  file: storedFileSchema,
});
export type KeptFile = z.infer<typeof keptFileSchema>;

/** Files kept for use with no link, one for each version. */
export const keptFiles = personalCollection('login', 'kept', {
  schema: keptFileSchema,
  files: ({ file }) => [file],
  backup: { part: 'kept', isSame: (here, saved) => here.versionId === saved.versionId },
});

export const keepsFilesItem = personalItem('lasting', 'keeps-files', {
  schema: z.boolean(),
  fallback: true,
  backup: { part: 'preferences' },
});

const keepingSchema = z.object({
  /** The master records whose files are still to be fetched. The first is under way. */
  queue: z.array(z.string()),
  done: z.number(),
  receivedBytes: z.number(),
  /** Why the queue has stopped, if it has. */
  failure: z.nullable(failureSchema),
  /** Files that the server would not give. */
  skipped: z.array(z.object({ documentId: z.string(), failure: failureSchema })),
});
export type Keeping = z.infer<typeof keepingSchema>;

export const keepingItem = personalItem('session', 'keeping', {
  schema: z.nullable(keepingSchema),
  fallback: null,
  backup: false,
});
