// The one module that decides where an item is kept, and under which key.
import * as z from 'zod/mini';
import { type Area, storageIn, watchAll } from './areas';
import type { Declares, ItemRule } from './backup-rule';
import { type ItemFormat, type Readable, type StoredItem, storedItem, VERSION_SUFFIX } from './stored-item';

/** How long a person's item is kept: until the session ends in any way, until they log out, or for good. */
export type Lifetime = 'session' | 'login' | 'lasting';

/** Whose items and files these are, and on which kind of computer. */
export interface Holder {
  person: string;
  shared: boolean;
}

/** On a shared computer nothing personal may reach the disk. */
export function areaFor({ shared }: Pick<Holder, 'shared'>): Area {
  return shared ? 'memory' : 'disk';
}

/** The lifetime is part of the key, so that clearing up needs no list of items. */
export function personalPrefix(person: string, lifetime?: Lifetime): string {
  return lifetime ? `person:${person}:${lifetime}:` : `person:${person}:`;
}

/** What follows the prefix in anyone's key of that lifetime. Null for any other key. */
export function personalName(key: string, lifetime: Lifetime): string | null {
  const prefix = personalPrefix(key.split(':')[1] ?? '', lifetime);
  return key.startsWith(prefix) && !key.endsWith(VERSION_SUFFIX) ? key.slice(prefix.length) : null;
}

export type DeclaredFormat<T> = ItemFormat<T> & Declares<ItemRule<T>>;

export interface DeviceItem<T> extends StoredItem<T> {
  format: DeclaredFormat<T>;
}

/** A setting of this browser, with nothing personal in it. */
export function deviceItem<T>(key: string, format: DeclaredFormat<T>): DeviceItem<T> {
  return { ...storedItem('disk', key, format), format };
}

/** Held in memory until the browser closes. */
export function transientItem<T>(key: string, schema: z.ZodMiniType<T>): StoredItem<T | null> {
  return storedItem('memory', key, { schema: z.nullable(schema), fallback: null });
}

export interface SignInItem<T> extends Readable<T | null> {
  isNewer(): Promise<boolean>;
  write(value: T, computer: Pick<Holder, 'shared'>): Promise<void>;
  /** For a session that turns out to be on a personal computer. No reader finds it missing meanwhile. */
  moveToDisk(value: T): Promise<void>;
  remove(): Promise<void>;
}

/** Part of a session, or of its end. It is read from both areas, because a reader does not yet know which is in use. */
export function signInItem<T>(key: string, schema: z.ZodMiniType<T>): SignInItem<T> {
  const places = {
    memory: transientItem(key, schema),
    disk: deviceItem(key, { schema: z.nullable(schema), fallback: null, backup: false }),
  };
  return {
    key,
    watch: watchAll(places.memory.watch, places.disk.watch),
    async read() {
      const [inMemory, onDisk] = await Promise.all([places.memory.read(), places.disk.read()]);
      return inMemory ?? onDisk;
    },
    // Memory does not outlast the version that wrote it.
    isNewer: places.disk.isNewer,
    write: (value, computer) => places[areaFor(computer)].write(value),
    async moveToDisk(value) {
      await places.disk.write(value);
      await places.memory.remove();
    },
    // Even if a newer version wrote it, or nobody could log out.
    async remove() {
      const keys = [key, key + VERSION_SUFFIX];
      await Promise.all([storageIn('memory').remove(keys), storageIn('disk').remove(keys)]);
    },
  };
}
