// The one module that decides where an item is kept, and under which key.
import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import type { Owner } from '../session/session';
import { type Area, type ItemFormat, type Readable, type StoredItem, storedItem, VERSION_SUFFIX } from './stored-item';

/** How long a person's item is kept: until the session ends in any way, until they log out, or for good. */
export type Lifetime = 'session' | 'login' | 'lasting';

/** On a shared computer nothing personal may reach the disk. */
export function areaFor({ shared }: { shared: boolean }): Area {
  return shared ? 'session' : 'local';
}

/** The lifetime is part of the key, so that clearing up needs no list of items. */
export function personalPrefix(person: string, lifetime?: Lifetime): string {
  return lifetime ? `person:${person}:${lifetime}:` : `person:${person}:`;
}

export function personalPlace<T>(owner: Owner, lifetime: Lifetime, name: string, format: ItemFormat<T>): StoredItem<T> {
  return storedItem(areaFor(owner), personalPrefix(owner.person, lifetime) + name, format);
}

/** A setting of this browser, with nothing personal in it. */
export function deviceItem<T>(key: string, format: ItemFormat<T>): StoredItem<T> {
  return storedItem('local', key, format);
}

/** Held in memory until the browser closes. */
export function transientItem<T>(key: string, schema: z.ZodMiniType<T>): StoredItem<T | null> {
  return storedItem('session', key, { schema: z.nullable(schema), fallback: null });
}

export interface SignInItem<T> extends Readable<T | null> {
  isNewer(): Promise<boolean>;
  write(value: T, computer: { shared: boolean }): Promise<void>;
  remove(): Promise<void>;
}

/** Part of the current sign-in. It is read from both areas, because a reader does not yet know which is in use. */
export function signInItem<T>(key: string, schema: z.ZodMiniType<T>): SignInItem<T> {
  const places = {
    session: transientItem(key, schema),
    local: deviceItem(key, { schema: z.nullable(schema), fallback: null }),
  };
  return {
    key,
    async read() {
      const [inMemory, onDisk] = await Promise.all([places.session.read(), places.local.read()]);
      return inMemory ?? onDisk;
    },
    // Memory does not outlast the version that wrote it.
    isNewer: places.local.isNewer,
    write: (value, computer) => places[areaFor(computer)].write(value),
    // Even if a newer version wrote it, or nobody could log out.
    async remove() {
      const keys = [key, key + VERSION_SUFFIX];
      await Promise.all([browser.storage.session.remove(keys), browser.storage.local.remove(keys)]);
    },
  };
}
