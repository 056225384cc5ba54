import { type Owner, ownerOf } from '@/lib/session';
import { sessionEndItem, sessionItem } from '@/lib/storage/device-items';
import { snapshotItem, syncFailureItem } from '@/lib/storage/document-items';
import { planItem } from '@/lib/storage/preference-items';
import { renewalWindowItem } from '@/lib/storage/setting-items';
import type { Readable } from '@/lib/storage/stored-item';
import { preload } from './use-stored';

/** Reads what the first frame shows straight from storage, without waiting for the worker. */
export async function preloadDocuments(more: (owner: Owner) => Readable<unknown>[] = () => []): Promise<void> {
  const [session] = await Promise.all([preload(sessionItem), preload(sessionEndItem), preload(renewalWindowItem)]);
  const owner = ownerOf(session);
  if (owner)
    await Promise.all([snapshotItem(owner), syncFailureItem(owner), planItem(owner), ...more(owner)].map(preload));
}
