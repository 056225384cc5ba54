import { useSyncExternalStore } from 'react';
import { type CalendarDate, localDate } from '@/lib/dates/calendar-date';
import { SECOND } from '@/lib/dates/durations';

// Polled, because a timer set for midnight knows nothing of sleep or a change of zone.
function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, SECOND);
  return () => clearInterval(timer);
}

/** Renders again only when what is read from the clock changes. */
export function useClock<T extends string | number | boolean | null>(read: (now: number) => T): T {
  return useSyncExternalStore(everySecond, () => read(Date.now()));
}

export function useToday(): CalendarDate {
  return useClock(localDate);
}
