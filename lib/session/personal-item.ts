import * as z from 'zod/mini';
import { keysIn, type Watch, watchKeys } from '../storage/areas';
import type { Declares, EntryRule, ItemRule } from '../storage/backup-rule';
import { betweenWrites } from '../storage/locks';
import { areaFor, type Holder, type Lifetime, personalName, personalPrefix } from '../storage/places';
import { type ItemFormat, type Readable, type StoredItem, storedItem } from '../storage/stored-item';
import { duringSession } from './during-session';
import type { Owner } from './session';

interface PersonalFormat<T> extends Omit<ItemFormat<T>, 'fallback'> {
  /** The stored files that a value needs. */
  files?(value: T): { key: string }[];
}

/** What can be asked of one kind of item without knowing whose it is. */
export interface PersonalKind {
  hasKey(key: string): boolean;
  watchAnyone: Watch;
  /** The keys of the files that the item under this key needs. Null if the item cannot be read. */
  filesAt(holder: Holder, key: string): Promise<string[] | null>;
}

function kindOf<T>(lifetime: Lifetime, hasName: (name: string) => boolean, format: PersonalFormat<T>): PersonalKind {
  const hasKey = (key: string): boolean => hasName(personalName(key, lifetime) ?? '');
  return {
    hasKey,
    watchAnyone: watchKeys('any', hasKey),
    async filesAt(holder, key) {
      const value = await storedItem(areaFor(holder), key, orNull(format)).read();
      return value === null ? null : (format.files?.(value) ?? []).map((file) => file.key);
    },
  };
}

function orNull<T>({ schema, migrations }: PersonalFormat<T>): ItemFormat<T | null> {
  return { schema: z.nullable(schema), migrations, fallback: null };
}

export interface PersonalItem<T> extends StoredItem<T> {
  /** Writes, and resolves with what was there before. */
  replace(value: T): Promise<T>;
  /** Reads, changes and writes with no other writer in between. A result of null removes the item. */
  update<Changed extends T>(change: (current: T) => Changed): Promise<Changed>;
}

function itemOf<T>(owner: Owner, key: string, format: ItemFormat<T>): PersonalItem<T> {
  const item = storedItem(areaFor(owner), key, format);
  const store = (value: T): Promise<void> => (value === null ? item.remove() : item.write(value));
  return {
    ...item,
    write: (value) => duringSession(owner.sessionId, () => store(value)),
    remove: () => duringSession(owner.sessionId, item.remove),
    replace: (value) =>
      duringSession(owner.sessionId, async () => {
        const before = await item.read();
        await store(value);
        return before;
      }),
    update: (change) =>
      duringSession(owner.sessionId, async () => {
        const current = await item.read();
        const changed = change(current);
        if (changed !== current) await store(changed);
        return changed;
      }),
  };
}

/** Called with an owner, it gives that person's own. */
export type Personal<Own> = ((owner: Owner) => Own) & PersonalKind;

/** What an item was declared with. */
interface Declared<Format> {
  itemName: string;
  format: Format;
}

type SingleFormat<T> = PersonalFormat<T> & ItemFormat<T> & Declares<ItemRule<T>>;
export type SingleKind<T> = Personal<PersonalItem<T>> & Declared<SingleFormat<T>>;

export function personalItem<T>(lifetime: Lifetime, name: string, format: SingleFormat<T>): SingleKind<T> {
  return Object.assign(
    (owner: Owner) => itemOf(owner, personalPrefix(owner.person, lifetime) + name, format),
    kindOf(lifetime, (found) => found === name, format),
    { itemName: name, format },
  );
}

/** What a dialog holds and has not saved. It stays in memory on any computer, since a pasted CV may have the NIK in it. */
export function draftItem<T>(name: string, schema: z.ZodMiniType<T>): (owner: Owner) => PersonalItem<T | null> {
  return (owner) =>
    itemOf({ ...owner, shared: true }, personalPrefix(owner.person, 'session') + name, {
      ...orNull({ schema }),
      textInMemory: true,
    });
}

/** Read whole, it gives each entry by id, with null for one that is damaged. It leaves out those of a newer version. */
export interface PersonalCollection<T> extends Readable<Record<string, T | null>> {
  entry(id: string): PersonalItem<T | null>;
}

type EntryFormat<T> = PersonalFormat<T> & Declares<EntryRule<T>>;
export type CollectionKind<T> = Personal<PersonalCollection<T>> & Declared<EntryFormat<T>>;

/** Each entry has a key of its own, so that a damaged one never costs another. */
export function personalCollection<T>(lifetime: Lifetime, name: string, format: EntryFormat<T>): CollectionKind<T> {
  const kind = { ...kindOf(lifetime, (found) => found.startsWith(`${name}:`), format), itemName: name, format };
  const entryFormat = orNull(format);
  return Object.assign((owner: Owner): PersonalCollection<T> => {
    const area = areaFor(owner);
    const key = `${personalPrefix(owner.person, lifetime)}${name}:`;
    const entry = (id: string): PersonalItem<T | null> => itemOf(owner, key + id, entryFormat);
    return {
      key,
      area,
      entry,
      watch: watchKeys(area, (changed) => changed.startsWith(key)),
      // Between writes, or an entry removed meanwhile would pass for a damaged one.
      read: () =>
        betweenWrites(async () => {
          const ids = (await keysIn(area, key)).filter(kind.hasKey).map((found) => found.slice(key.length));
          const entries = await Promise.all(
            ids.map(async (id) => {
              const value = await entry(id).read();
              return value === null && (await entry(id).isNewer()) ? [] : [[id, value] as const];
            }),
          );
          return Object.fromEntries(entries.flat());
        }),
    };
  }, kind);
}

export function readableEntries<T>(entries: Record<string, T | null>): T[] {
  return Object.values(entries).flatMap((entry) => (entry === null ? [] : [entry]));
}

export function damagedIds(entries: Record<string, unknown>): string[] {
  return Object.keys(entries).filter((id) => entries[id] === null);
}
