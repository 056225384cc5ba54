import { logFailure } from '@/lib/diagnostics/note-failure';
import type { ListedDocument, Snapshot } from '@/lib/documents/document';
import { isInHistory, rowsThatMayHide } from '@/lib/outbox/arrival';
import { withLooksDone } from '@/lib/outbox/delivery';
import { isInDoubt, type OutboxItem } from '@/lib/outbox/item';
import { awaitsList } from '@/lib/outbox/schedule';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { syncDocumentsAfterChange } from '../sync/documents';
import { syncHistory } from '../sync/histories';
import { readItems, record } from './items';
import { settle } from './settle';

/** Fetches a list for every item that is waiting for one, and for one that is about to be sent again. */
export async function checkList(owner: Owner, aboutToGo?: OutboxItem): Promise<Snapshot> {
  const due = (await readItems(owner)).filter((item) => awaitsList(item, Date.now()));
  if (aboutToGo?.baseline) due.push(aboutToGo);
  const snapshot = await syncDocumentsAfterChange(owner);
  if (due.length > 0) await settle(owner, snapshot.documents, due);
  for (const item of due.filter(({ backedUpAs }) => backedUpAs))
    await lookInHistories(owner, item, snapshot.documents).catch(logFailure);
  return snapshot;
}

/** A backup can be months old, so what was sent may lie under a later version by now. */
async function lookInHistories(owner: Owner, { id }: OutboxItem, list: ListedDocument[]): Promise<void> {
  const item = await outbox(owner).entry(id).read();
  if (!item?.baseline || !isInDoubt(item)) return;
  for (const row of rowsThatMayHide(item.work, item.baseline, list)) {
    const { versions } = await syncHistory(owner, row.id);
    if (isInHistory(item.work, item.baseline, row, versions))
      return void (await record(owner, item, { type: 'list-seen', arrival: 'arrived' }));
  }
}

/** A look that fails is not made up for, since every later list is looked at too. */
export async function lookForTwins(owner: Owner): Promise<void> {
  await deliveredItem(owner).update((deliveries) => withLooksDone(deliveries, Date.now()));
  await checkList(owner).catch(logFailure);
}
