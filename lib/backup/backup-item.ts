// The three kinds of stored item, as a backup reads and restores them.
import type { ListedDocument } from '../documents/document';
import { type CollectionKind, readableEntries, type SingleKind } from '../session/personal-item';
import type { Owner } from '../session/session';
import type { Watch } from '../storage/areas';
import type { BackupPart, Declares, ItemRule } from '../storage/backup-rule';
import type { DeclaredFormat, DeviceItem } from '../storage/places';
import { type ItemFormat, migrated, storedItem, versionOf } from '../storage/stored-item';
import { isEqual } from './fingerprint';

/** What became of one saved entry. A merged one can be both added and different. */
export type Fate = 'added' | 'present' | 'different' | 'over-limit' | 'not-on-shared';

/** An item that is no collection has one entry, under this id, or none while it is unset. */
export const WHOLE = 'whole';

export interface BackupItem<T = unknown> {
  name: string;
  part: BackupPart;
  version: number;
  isCollection: boolean;
  watch(owner: Owner): Watch;
  read(owner: Owner): Promise<Record<string, T>>;
  /** Throws if the entry is damaged. */
  parse(entry: unknown, version: number): T;
  restore(owner: Owner, saved: Record<string, T>): Promise<Fate[]>;
  content?(entry: T): unknown;
  files?(entry: T): { key: string }[];
  /** What an entry's files are named after. */
  title?(entry: T, documents: ListedDocument[]): string | null | undefined;
}

function ruleOf<Rule>({ backup }: Declares<Rule>): Rule {
  if (backup === false) throw new Error('The item says that it is not backed up');
  return backup;
}

function versioned<T>(format: Omit<ItemFormat<T>, 'fallback'>): Pick<BackupItem<T>, 'version' | 'parse'> {
  return { version: versionOf(format), parse: (entry, version) => migrated(format, entry, version) };
}

function entriesOf<T>(value: T, { fallback }: ItemFormat<T>): Record<string, T> {
  return isEqual(value, fallback) ? {} : { [WHOLE]: value };
}

function join<T>(format: DeclaredFormat<T>, here: T, saved: T): { value: T; fates: Fate[] } {
  if (isEqual(here, saved)) return { value: here, fates: ['present'] };
  if (isEqual(here, format.fallback)) return { value: saved, fates: ['added'] };
  const { merge = (first: T): T => first }: ItemRule<T> = ruleOf(format);
  const value = merge(here, saved);
  const fates: Fate[] = isEqual(value, here) ? [] : ['added'];
  // The order matters only where the two disagree.
  if (!isEqual(value, merge(saved, here))) fates.push('different');
  return { value, fates: fates.length > 0 ? fates : ['present'] };
}

export function single<T>(kind: SingleKind<T>): BackupItem<T> {
  const { itemName: name, format } = kind;
  return {
    name,
    part: ruleOf(format).part,
    isCollection: false,
    ...versioned(format),
    watch: (owner) => kind(owner).watch,
    read: async (owner) => entriesOf(await kind(owner).read(), format),
    async restore(owner, { [WHOLE]: saved }) {
      const fates: Fate[] = [];
      if (saved === undefined) return fates;
      await kind(owner).update((here) => {
        const joined = join(format, here, saved);
        fates.push(...joined.fates);
        return joined.value;
      });
      return fates;
    },
  };
}

/** A shared computer's settings are not the user's to take away or to change. */
export function setting<T>({ key, format }: DeviceItem<T>): BackupItem<T> {
  // The user's own choice, whatever a policy says.
  const item = storedItem('disk', key, format);
  return {
    name: key,
    part: ruleOf(format).part,
    isCollection: false,
    ...versioned(format),
    watch: () => item.watch,
    read: async ({ shared }) => (shared ? {} : entriesOf(await item.read(), format)),
    async restore({ shared }, { [WHOLE]: saved }) {
      if (saved === undefined) return [];
      if (shared) return ['not-on-shared'];
      const { value, fates } = join(format, await item.read(), saved);
      if (fates.includes('added')) await item.write(value);
      return fates;
    },
  };
}

export function collection<T>(kind: CollectionKind<T>, title?: BackupItem<T>['title']): BackupItem<T> {
  const { itemName: name, format } = kind;
  const { part, content, isSame, most = Infinity } = ruleOf(format);
  return {
    name,
    part,
    isCollection: true,
    ...versioned(format),
    content,
    files: format.files,
    title,
    watch: (owner) => kind(owner).watch,
    async read(owner) {
      const entries = Object.entries(await kind(owner).read());
      return Object.fromEntries(entries.flatMap(([id, entry]) => (entry === null ? [] : [[id, entry] as const])));
    },
    async restore(owner, saved) {
      const stored = await kind(owner).read();
      const held = readableEntries(stored);
      const writes: Promise<unknown>[] = [];
      const fates = Object.entries(saved).map(([id, entry]): Fate => {
        const here = stored[id];
        if (here) return isEqual(here, entry) || part === 'kept' ? 'present' : 'different';
        if (held.some((other) => isSame?.(other, entry))) return 'present';
        if (held.length + writes.length >= most) return 'over-limit';
        writes.push(
          kind(owner)
            .entry(id)
            .update((current) => current ?? entry),
        );
        return 'added';
      });
      // All have ended before a failure is told, so that no file is released from under a later one.
      await Promise.allSettled(writes);
      await Promise.all(writes);
      return fates;
    },
  };
}
