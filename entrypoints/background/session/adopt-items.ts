import { copyFiles, removeFilesOf } from '@/lib/files/file-store';
import type { Owner } from '@/lib/session/session';
import { keysIn, storageIn } from '@/lib/storage/areas';
import type { StorageLock } from '@/lib/storage/locks';
import { areaFor, personalPrefix } from '@/lib/storage/places';
import { storageFailed } from '@/lib/storage/stored-item';

/**
 * Brings over what this person left here while the shared-computer box was set the other way.
 * What is meant to last is only copied into memory, where it would not.
 */
export async function adoptItems(lock: StorageLock, owner: Owner): Promise<void> {
  const before = { ...owner, shared: !owner.shared };
  const keys = await keysIn(areaFor(before), personalPrefix(owner.person));
  if (keys.length === 0) return;
  const from = storageIn(areaFor(before));
  const staying = owner.shared ? keys.filter((key) => key.startsWith(personalPrefix(owner.person, 'lasting'))) : [];
  // An earlier sign-in made its own copy, which may have been changed since.
  const present = await keysIn(areaFor(owner), personalPrefix(owner.person));
  const wanted = keys.filter((key) => !(staying.includes(key) && present.includes(key)));
  // Everything is copied before anything is removed, so that a failure half-way loses nothing.
  await copyFiles(lock, before, owner);
  await storageIn(areaFor(owner))
    .set(await from.get(wanted))
    .catch(storageFailed);
  await from.remove(keys.filter((key) => !staying.includes(key)));
  await removeFilesOf(lock, before);
}
