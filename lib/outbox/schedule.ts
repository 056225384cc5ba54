import { HOUR } from '../dates/durations';
import { nameOf, type OutboxItem } from './item';

export function oldestFirst(items: OutboxItem[]): OutboxItem[] {
  return items.toSorted((a, b) => a.queuedAt - b.queuedAt);
}

function dueTime({ state }: OutboxItem, now: number): number {
  if (state.step === 'attention') return Infinity;
  // No wait is longer than an hour, unless the clock was put back.
  return state.step === 'sending' || state.dueAt > now + HOUR ? now : state.dueAt;
}

/** The item to work on next, and when. One that needs attention holds up nothing. */
export function nextUp(items: OutboxItem[], now: number): { item: OutboxItem; at: number } | null {
  const open = oldestFirst(items).filter(({ state }) => state.step !== 'attention');
  // Sent while another of its kind is in doubt, a document could be mistaken for that one's arrival.
  const isBlocked = (item: OutboxItem): boolean =>
    item.baseline === null && open.some((other) => other.baseline !== null && nameOf(other.work) === nameOf(item.work));
  const [next = null] = open
    .filter((item) => !isBlocked(item))
    .map((item) => ({ item, at: Math.max(dueTime(item, now), now) }))
    .toSorted((a, b) => a.at - b.at);
  return next;
}
