import { browser } from 'wxt/browser';
import { copyFiles, removeFilesOf } from '@/lib/files/file-store';
import { keysStartingWith } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { areaFor, personalPrefix } from '@/lib/storage/places';
import { storageFailed } from '@/lib/storage/stored-item';

/** Brings over what this person left here while the shared-computer box was set the other way. Call under the storage lock. */
export async function adoptItems(owner: Owner): Promise<void> {
  const before = { ...owner, shared: !owner.shared };
  const keys = await keysStartingWith(areaFor(before), personalPrefix(owner.person));
  if (keys.length === 0) return;
  const from = browser.storage[areaFor(before)];
  // Everything is copied before anything is removed, so that a failure half-way loses nothing.
  await copyFiles(before, owner);
  await browser.storage[areaFor(owner)].set(await from.get(keys)).catch(storageFailed);
  await from.remove(keys);
  await removeFilesOf(before);
}
