import { localDate } from '@/lib/dates/calendar-date';
import { snapshotItem } from '@/lib/documents/stored';
import { holdUntil } from '@/lib/outbox/hold';
import type { OutboxItem } from '@/lib/outbox/item';
import type { OutboxEvent } from '@/lib/outbox/transitions';
import type { Owner } from '@/lib/session/session';
import { renewalWindowItem } from '@/lib/settings/stored';
import { record } from './items';

/** What the stored list and the renewal window say of the item today. */
export async function renewalDated(owner: Owner, item: OutboxItem): Promise<OutboxEvent> {
  const [snapshot, window] = await Promise.all([snapshotItem(owner).read(), renewalWindowItem.read()]);
  return { type: 'renewal-dated', opensOn: holdUntil(item, snapshot, localDate(Date.now()), window) };
}

/** Holds the item, moves its day or lets it go. */
export async function reviewHold(owner: Owner, item: OutboxItem): Promise<OutboxItem | null> {
  return record(owner, item, await renewalDated(owner, item));
}
