import type * as z from 'zod/mini';
import { FailureError } from '../failure/failure';
import { type Area, storageIn, type Watch, watchKeys } from './areas';

export interface ItemFormat<T> {
  schema: z.ZodMiniType<T>;
  /** Read in place of an item that is missing or damaged. */
  fallback: T;
  /** The first turns version 1 into version 2, and so on. Only ever add to the end. */
  migrations?: ((previous: unknown) => unknown)[];
  /** For a long list of small objects. Memory's 10 MB are used up several times faster by them than by their JSON. */
  textInMemory?: boolean;
}

export interface Readable<T> {
  key: string;
  /** Tells apart items with the same key: a person has one set on disk and one in memory. */
  area?: Area;
  read(): Promise<T>;
  watch: Watch;
}

export interface StoredItem<T> extends Readable<T> {
  /** Written by a newer version. It then reads as its fallback, and can be neither written nor removed. */
  isNewer(): Promise<boolean>;
  write(value: T): Promise<void>;
  remove(): Promise<void>;
}

/** An item's format version is kept beside it, under its key with this ending. */
export const VERSION_SUFFIX = '$version';

const NEWER_DATA_KEY = 'storage:newer-data';

/** Whether an item written by a newer version has been passed over since the browser started. */
export const newerDataSeen: Readable<boolean> = {
  key: NEWER_DATA_KEY,
  read: async () => (await storageIn('memory').get(NEWER_DATA_KEY))[NEWER_DATA_KEY] === true,
  watch: watchKeys('memory', (key) => key === NEWER_DATA_KEY),
};

export function versionOf({ migrations = [] }: Pick<ItemFormat<unknown>, 'migrations'>): number {
  return migrations.length + 1;
}

/** A value of that version in today's format. Throws if it is damaged. */
export function migrated<T>(
  { schema, migrations = [] }: Omit<ItemFormat<T>, 'fallback'>,
  found: unknown,
  version: number,
): T {
  return schema.parse(migrations.slice(version - 1).reduce((value, step) => step(value), found));
}

export function storedItem<T>(area: Area, key: string, format: ItemFormat<T>): StoredItem<T> {
  const { fallback } = format;
  const isText = area === 'memory' && format.textInMemory;
  const currentVersion = versionOf(format);
  const versionKey = key + VERSION_SUFFIX;
  const versionIn = (stored: Record<string, unknown>): number => Number(stored[versionKey]) || 1;

  const isNewer = async (): Promise<boolean> => versionIn(await storageIn(area).get(versionKey)) > currentVersion;

  return {
    key,
    area,
    isNewer,
    watch: watchKeys(area, (changed) => changed === key),
    async read() {
      const stored = await storageIn(area).get([key, versionKey]);
      const version = versionIn(stored);
      // Only once, since whoever watches for it reads this item again.
      if (version > currentVersion && !(await newerDataSeen.read()))
        await storageIn('memory').set({ [NEWER_DATA_KEY]: true });
      if (stored[key] === undefined || version > currentVersion) return fallback;
      try {
        const found: unknown = isText ? JSON.parse(String(stored[key])) : stored[key];
        return migrated(format, found, version);
      } catch {
        return fallback;
      }
    },
    async write(value) {
      await refuseIfNewer({ isNewer });
      await storageIn(area)
        .set({ [key]: isText ? JSON.stringify(value) : value, [versionKey]: currentVersion })
        .catch(storageFailed);
    },
    async remove() {
      await refuseIfNewer({ isNewer });
      await storageIn(area).remove([key, versionKey]);
    },
  };
}

export async function refuseIfNewer(...items: { isNewer(): Promise<boolean> }[]): Promise<void> {
  const newer = await Promise.all(items.map((item) => item.isNewer()));
  if (newer.includes(true)) throw new FailureError({ kind: 'newer-version' });
}

export function storageFailed(cause: unknown): never {
  throw new FailureError({ kind: 'storage' }, { cause });
}
