import { snapshotItem, syncFailureItem } from '@/lib/documents/stored';
import { putAwayItem } from '@/lib/dossier/stored';
import { outbox } from '@/lib/outbox/stored';
import { listInUseItem, planItem } from '@/lib/readiness/stored';
import { type Owner, ownerOf } from '@/lib/session/session';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { renewalWindowItem } from '@/lib/settings/stored';
import type { Readable } from '@/lib/storage/stored-item';
import { preload } from '../data/use-stored';

/** Reads what the first frame shows straight from storage, without waiting for the worker. */
export async function preloadDocuments(more: (owner: Owner) => Readable<unknown>[] = () => []): Promise<void> {
  const [session] = await Promise.all([preload(sessionItem), preload(sessionEndItem), preload(renewalWindowItem)]);
  const owner = ownerOf(session);
  if (!owner) return;
  const items = [snapshotItem, syncFailureItem, planItem, outbox, putAwayItem].map((item) => item(owner));
  await Promise.all([...items, listInUseItem, ...more(owner)].map(preload));
}
