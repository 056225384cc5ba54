// A file is removed once none of its holder's items needs it.
import { fileKeysOf, removeFiles } from '../files/file-store';
import { savedForms } from '../form/stored';
import { importEntries, importedFilesItem } from '../import/stored';
import { keptFiles } from '../offline/stored';
import { backedUpWorkItem, deliveredItem, outbox } from '../outbox/stored';
import type { PersonalKind } from '../session/personal-item';
import { keysIn } from '../storage/areas';
import { withLock, withStorageLock } from '../storage/locks';
import { areaFor, type Holder, personalName, personalPrefix } from '../storage/places';

/** Files go at a log out, so only the items that last as long can need one. These are all of them. */
export const KEPT_UNTIL_LOG_OUT: PersonalKind[] = [
  savedForms,
  outbox,
  deliveredItem,
  backedUpWorkItem,
  keptFiles,
  importEntries,
  importedFilesItem,
];

/** Null stands for the files of an item that is damaged, or from a newer version. */
async function filesInUse(holder: Holder): Promise<(string | null)[]> {
  const keys = await keysIn(areaFor(holder), personalPrefix(holder.person));
  const files = keys
    .filter((key) => personalName(key, 'login') !== null)
    .map((key) => KEPT_UNTIL_LOG_OUT.find((kind) => kind.hasKey(key))?.filesAt(holder, key) ?? null);
  return (await Promise.all(files)).flat();
}

/** For files that the caller has done with. */
export function releaseFiles(holder: Holder, files: { key: string }[]): Promise<void> {
  return withStorageLock(async (lock) => {
    const inUse = await filesInUse(holder);
    const unused = files.map(({ key }) => key).filter((key) => !inUse.includes(key));
    await removeFiles(lock, holder, unused);
  });
}

/** For what a closed page or a stopped worker left behind. It waits while an unreadable item might need any file. */
export function removeStrayFiles(holder: Holder): Promise<void> {
  // A restore stores its files before the items that name them.
  return withLock('restore', () =>
    withStorageLock(async (lock) => {
      const inUse = await filesInUse(holder);
      if (inUse.includes(null)) return;
      const unused = (await fileKeysOf(holder)).filter((key) => !inUse.includes(key));
      await removeFiles(lock, holder, unused);
    }),
  );
}
