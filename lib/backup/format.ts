// A backup's ZIP holds this manifest, a JSON file for each stored item, and the files that those name.
import * as z from 'zod/mini';
import type { LockedZipProblem } from '../locked-zip/problem';

export const MOST_BYTES = 500 * 1024 * 1024;
export const SHORTEST_PASSPHRASE = 10;

export const MANIFEST_PATH = 'backup.json';
export const FORMAT = 'crew-document-self-service-backup';
/** Of the layout. Each item has a version of its own. */
export const FORMAT_VERSION = 1;

/** What every version's manifest starts with. */
export const headSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

export const manifestSchema = z.extend(headSchema, {
  /** The hash that the person's items are filed under. */
  person: z.string(),
  /** A hash of their name and email, which is the same at any endpoint. Missing if the server gave no name or email. */
  user: z.optional(z.string()),
  madeAt: z.iso.datetime(),
  items: z.array(z.object({ name: z.string(), version: z.int().check(z.positive()), path: z.string() })),
  /** Each file's path, by the key that the items know it by. */
  files: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export type BackupProblem = LockedZipProblem | 'other-person' | 'newer-version';
