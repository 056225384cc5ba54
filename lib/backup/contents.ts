import * as z from 'zod/mini';
import { FILE_TYPES } from '../files/stored-file';
import type { Owner } from '../session/session';
import { watchAll } from '../storage/areas';
import type { BackupPart } from '../storage/backup-rule';
import type { Readable } from '../storage/stored-item';
import type { BackupItem } from './backup-item';
import { BACKUP_ITEMS } from './items';

/** What a backup holds of one item, by id. */
export interface Holding {
  item: BackupItem;
  entries: Record<string, unknown>;
}

export type Tally = Partial<Record<BackupPart, number>>;

export async function readContents(owner: Owner, items: BackupItem[] = BACKUP_ITEMS): Promise<Holding[]> {
  const contents = await Promise.all(items.map(async (item) => ({ item, entries: await item.read(owner) })));
  return contents.filter(({ entries }) => Object.keys(entries).length > 0);
}

export function countParts(contents: Holding[]): Tally {
  const tally: Tally = {};
  for (const { item, entries } of contents) tally[item.part] = (tally[item.part] ?? 0) + Object.keys(entries).length;
  return tally;
}

/** Of a file that has yet to be converted, only the key may be known. */
const fileSchema = z.object({
  key: z.string(),
  name: z.optional(z.string()),
  type: z.optional(z.enum(FILE_TYPES)),
  size: z.catch(z.number(), 0),
});
export type HeldFile = z.infer<typeof fileSchema> & { item: BackupItem; entry: unknown };

/** Each once, though several entries may name it. */
export function filesOf(contents: Holding[]): HeldFile[] {
  const files = new Map<string, HeldFile>();
  for (const { item, entries } of contents) {
    for (const entry of Object.values(entries)) {
      for (const file of item.files?.(entry) ?? []) {
        if (!files.has(file.key)) files.set(file.key, { ...fileSchema.parse(file), item, entry });
      }
    }
  }
  return [...files.values()];
}

export function withoutKept(contents: Holding[]): Holding[] {
  return contents.filter(({ item }) => item.part !== 'kept');
}

export function bytesOf(contents: Holding[]): number {
  return filesOf(contents).reduce((sum, { size }) => sum + size, 0);
}

export interface Preview {
  tally: Tally;
  bytes: number;
  bytesWithKept: number;
}

/** What a backup would hold now. */
export function previewItem(owner: Owner): Readable<Preview> {
  return {
    key: `backup-preview:${owner.sessionId}`,
    watch: watchAll(...BACKUP_ITEMS.map((item) => item.watch(owner))),
    async read() {
      const contents = await readContents(owner);
      return { tally: countParts(contents), bytes: bytesOf(withoutKept(contents)), bytesWithKept: bytesOf(contents) };
    },
  };
}
