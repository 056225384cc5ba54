import { logFailure } from '@/lib/diagnostics/note-failure';
import type { ListedDocument } from '@/lib/documents/document';
import { type Arrival, arrivalOf } from '@/lib/outbox/arrival';
import { shareOut } from '@/lib/outbox/claims';
import type { Delivery } from '@/lib/outbox/delivery';
import type { OutboxItem } from '@/lib/outbox/item';
import { inSendOrder } from '@/lib/outbox/schedule';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { advance, type OutboxEvent } from '@/lib/outbox/transitions';
import type { Owner } from '@/lib/session/session';
import { keepUpload } from '../offline/uploads';
import { deliver, oneChangeAtATime, readItems } from './items';
import { mayBeUnderWay } from './under-way';

function arrivalIn(list: ListedDocument[], { work, baseline }: OutboxItem): Arrival {
  return baseline ? arrivalOf(work, baseline, list) : 'cannot-tell';
}

/** Looks in a list for everything that was ever sent and is still in question. It was fetched for the items in `due`. */
export function settle(owner: Owner, list: ListedDocument[], due: OutboxItem[] = []): Promise<void> {
  return oneChangeAtATime(async () => {
    const [items, deliveries] = await Promise.all([readItems(owner), deliveredItem(owner).read()]);
    // A worker that was stopped in mid-delivery leaves an item in both.
    const watches = deliveries.filter(({ id, watch }) => watch && !items.some((item) => item.id === id));
    const withClaims = shareOut(
      inSendOrder(items),
      watches.flatMap(({ watch }) => watch?.item ?? []),
      list,
    );

    const arrived: OutboxItem[] = [];
    for (const stored of inSendOrder(items)) {
      const isDue = due.some(({ id, queuedAt }) => id === stored.id && queuedAt === stored.queuedAt);
      if (!isDue && (!stored.baseline || stored.state.step === 'sent')) continue;
      const item = withClaims(stored);
      const arrival = arrivalIn(list, item);
      const event: OutboxEvent = isDue
        ? { type: 'list-checked', arrival, underWay: await mayBeUnderWay(item) }
        : { type: 'list-seen', arrival };
      const after = advance(item, event, Date.now());
      if (!after) arrived.push(item);
      else if (after !== stored) await outbox(owner).entry(item.id).write(after);
    }
    for (const delivery of watches) await lookForTwin(owner, delivery, list, withClaims);
    // What another computer sent may have had another file.
    for (const item of arrived.filter(({ sentAt }) => sentAt !== undefined))
      await keepUpload(owner, item, items, list).catch(logFailure);
    // Last, so that every other item knows whose these rows are before their owners are gone.
    await deliver(owner, arrived, list);
  });
}

/** A twin brings the item back, to tell the user. */
async function lookForTwin(
  owner: Owner,
  { id, watch }: Delivery,
  list: ListedDocument[],
  withClaims: (item: OutboxItem) => OutboxItem,
): Promise<void> {
  if (!watch) return;
  const item = withClaims(watch.item);
  const arrival = arrivalIn(list, item);
  const hasTwin = typeof arrival === 'object';
  if (hasTwin)
    await outbox(owner)
      .entry(id)
      .write(advance(item, { type: 'list-checked', arrival }, Date.now()));
  const isOver = hasTwin || Date.now() > watch.until;
  if (!isOver && item === watch.item) return;
  await deliveredItem(owner).update((all) =>
    all.map((other) => (other.id === id ? { ...other, watch: isOver ? undefined : { ...watch, item } } : other)),
  );
}
