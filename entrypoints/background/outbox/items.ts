import { filesOfItem, isForReview, type OutboxItem } from '@/lib/outbox/item';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { advance, type OutboxEvent } from '@/lib/outbox/transitions';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { withLock } from '@/lib/storage/locks';
import { releaseFiles } from '@/lib/tidying/release-files';

const DELIVERIES_REMEMBERED = 100;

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
    if (after) {
      if (after !== before) await entry.write(after);
      return after;
    }
    // Noted first, so that there is no moment at which the form is neither waiting nor known to be sent.
    const note = { id, forReview: isForReview(before.work) };
    await deliveredItem(owner).update((earlier) =>
      [note, ...earlier.filter((other) => other.id !== id)].slice(0, DELIVERIES_REMEMBERED),
    );
    await entry.remove();
    await releaseFiles(owner, filesOfItem(before));
    return null;
  });
}
