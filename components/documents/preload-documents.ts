import { snapshotItem, syncFailureItem } from '@/lib/documents/stored';
import { putAwayItem } from '@/lib/dossier/stored';
import { savedForms } from '@/lib/form/stored';
import { importEntries } from '@/lib/import/stored';
import { keptFiles } from '@/lib/offline/stored';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { pickListItems } from '@/lib/pick-lists/stored';
import { listInUseItem, planItem } from '@/lib/readiness/stored';
import { type Owner, ownerOf } from '@/lib/session/session';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { renewalWindowItem } from '@/lib/settings/stored';
import type { Readable } from '@/lib/storage/stored-item';
import { preload } from '../data/use-stored';

/** Reads what the app's first render shows straight from storage, without waiting for the worker. */
export async function preloadDocuments(more: (owner: Owner) => Readable<unknown>[] = () => []): Promise<void> {
  const [session] = await Promise.all([preload(sessionItem), preload(sessionEndItem), preload(renewalWindowItem)]);
  const owner = ownerOf(session);
  if (!owner) return;
  // Unsent work stands among the rest, and an offline mark inside a card: arriving late, they would move it.
  const items = [
    snapshotItem,
    syncFailureItem,
    planItem,
    putAwayItem,
    outbox,
    deliveredItem,
    pickListItems.documentTypes,
    savedForms,
    importEntries,
    keptFiles,
  ].map((item) => item(owner));
  await Promise.all([...items, listInUseItem, ...more(owner)].map(preload));
}
