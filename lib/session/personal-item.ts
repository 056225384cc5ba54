import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import { betweenWrites } from '../storage/locks';
import { areaFor, type Lifetime, personalPlace, personalPrefix } from '../storage/places';
import { type Area, type ItemFormat, type Readable, type StoredItem, VERSION_SUFFIX } from '../storage/stored-item';
import { duringSession } from './during-session';
import type { Owner } from './session';

export interface PersonalItem<T> extends StoredItem<T> {
  /** Writes, and resolves with what was there before. */
  replace(value: T): Promise<T>;
  /** Reads, changes and writes with no other writer in between. A result of null removes the item. */
  update<Changed extends T>(change: (current: T) => Changed): Promise<Changed>;
}

export function personalItem<T>(
  lifetime: Lifetime,
  name: string,
  format: ItemFormat<T>,
): (owner: Owner) => PersonalItem<T> {
  return (owner) => {
    const item = personalPlace(owner, lifetime, name, format);
    const store = (value: T): Promise<void> => (value === null ? item.remove() : item.write(value));
    return {
      key: item.key,
      area: areaFor(owner),
      read: item.read,
      isNewer: item.isNewer,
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
  };
}

/** Read whole, it gives each entry by id, with null for one that is damaged. It leaves out those of a newer version. */
export interface PersonalCollection<T> extends Readable<Record<string, T | null>> {
  entry(id: string): PersonalItem<T | null>;
}

/** Each entry has a key of its own, so that a damaged one never costs another. */
export function personalCollection<T>(
  lifetime: Lifetime,
  name: string,
  format: Omit<ItemFormat<T>, 'fallback'>,
): (owner: Owner) => PersonalCollection<T> {
  const entryFormat = { ...format, schema: z.nullable(format.schema), fallback: null };
  return (owner) => {
    const key = `${personalPrefix(owner.person, lifetime)}${name}:`;
    const entry = (id: string): PersonalItem<T | null> => personalItem(lifetime, `${name}:${id}`, entryFormat)(owner);
    return {
      key,
      area: areaFor(owner),
      entry,
      // Between writes, or an entry removed meanwhile would pass for a damaged one.
      read: () =>
        betweenWrites(async () => {
          const keys = await keysStartingWith(areaFor(owner), key);
          const ids = keys.filter((found) => !found.endsWith(VERSION_SUFFIX)).map((found) => found.slice(key.length));
          const entries = await Promise.all(
            ids.map(async (id) => {
              const value = await entry(id).read();
              return value === null && (await entry(id).isNewer()) ? [] : [[id, value] as const];
            }),
          );
          return Object.fromEntries(entries.flat());
        }),
    };
  };
}

export async function keysStartingWith(area: Area, prefix: string): Promise<string[]> {
  return (await browser.storage[area].getKeys()).filter((key) => key.startsWith(prefix));
}

export function readableEntries<T>(entries: Record<string, T | null>): T[] {
  return Object.values(entries).flatMap((entry) => (entry === null ? [] : [entry]));
}

export function damagedIds(entries: Record<string, unknown>): string[] {
  return Object.keys(entries).filter((id) => entries[id] === null);
}
