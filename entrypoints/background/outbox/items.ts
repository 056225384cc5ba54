import { logFailure } from '@/lib/diagnostics/note-failure';
import type { ListedDocument } from '@/lib/documents/document';
import { noteCreatedAgain } from '@/lib/dossier/note-created-again';
import { withDelivery } from '@/lib/outbox/delivery';
import { filesOfItem, type OutboxItem } from '@/lib/outbox/item';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { advance, type OutboxEvent } from '@/lib/outbox/transitions';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { withLock } from '@/lib/storage/locks';
import { releaseFiles } from '@/lib/tidying/release-files';

/** A change to the outbox spans several stored items, and must not interleave with another. */
export function oneChangeAtATime<T>(change: () => Promise<T>): Promise<T> {
  return withLock('outbox-change', change);
}

export async function readItems(owner: Owner): Promise<OutboxItem[]> {
  return readableEntries(await outbox(owner).read());
}

/** Applies an event to the item as it is stored now. Null if it is done with, or the user has taken it back. */
export function record(owner: Owner, { id, queuedAt }: OutboxItem, event: OutboxEvent): Promise<OutboxItem | null> {
  return oneChangeAtATime(async () => {
    const entry = outbox(owner).entry(id);
    const before = await entry.read();
    // Reopened and queued again, it has the same id but is other work.
    if (before?.queuedAt !== queuedAt) return null;
    const after = advance(before, event, Date.now());
    if (!after) await deliver(owner, [before]);
    else if (after !== before) await entry.write(after);
    return after;
  });
}

/** Takes items that have arrived out of the outbox. To be called within `oneChangeAtATime`. */
export async function deliver(owner: Owner, items: OutboxItem[], list: ListedDocument[] = []): Promise<void> {
  if (items.length === 0) return;
  // Noted first, so that there is no moment at which a form is neither waiting nor known to be sent.
  await deliveredItem(owner).update((earlier) =>
    items.reduce((deliveries, item) => withDelivery(deliveries, item, list, Date.now()), earlier),
  );
  for (const { work } of items) await noteCreatedAgain(owner, work).catch(logFailure);
  await Promise.all(items.map(({ id }) => outbox(owner).entry(id).remove()));
  await releaseFiles(owner, items.flatMap(filesOfItem));
}
