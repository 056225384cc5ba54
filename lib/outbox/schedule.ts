import { startOfLocalDay } from '../dates/calendar-date';
import { HOUR } from '../dates/durations';
import { nameOf, type OutboxItem } from './item';

export function oldestFirst(items: OutboxItem[]): OutboxItem[] {
  return items.toSorted((a, b) => a.queuedAt - b.queuedAt);
}

/** No wait is longer than an hour, unless the clock was put back. */
function endOfWait(time: number, now: number): number {
  return time > now + HOUR ? now : time;
}

/** Sent while another of its kind is in doubt, a document could be mistaken for that one's arrival. */
function mustWaitFor(item: OutboxItem, other: OutboxItem): boolean {
  if (item.state.step !== 'waiting' || other.state.step === 'held') return false;
  if (nameOf(item.work) !== nameOf(other.work)) return false;
  return other.state.step !== 'waiting' || (item.baseline === null && other.baseline !== null);
}

/** The item to work on next, and when. One that is held or needs attention holds up nothing. */
export function nextUp(items: OutboxItem[], now: number): { item: OutboxItem; at: number } | null {
  const open = oldestFirst(items).filter(({ state }) => state.step !== 'attention');
  // A `Retry-After` speaks for the server, whichever item was given it.
  const pauses = open.map(({ state }) => endOfWait(('failure' in state && state.failure?.retryAt) || now, now));
  const dueTime = ({ state }: OutboxItem): number => {
    if (state.step === 'held') return Math.max(now, startOfLocalDay(state.until));
    return 'dueAt' in state ? Math.max(now, endOfWait(state.dueAt, now), ...pauses) : now;
  };
  const [next = null] = open
    .filter((item) => !open.some((other) => mustWaitFor(item, other)))
    .map((item) => ({ item, at: dueTime(item) }))
    .toSorted((a, b) => a.at - b.at);
  return next;
}
