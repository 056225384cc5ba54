import type { Judgement } from '@/lib/server-check/result';
import { readDate, readTime } from '../api/wire-values';
import { failed, PASSED, untold } from './judgement';

const HOUR = 3600;

/** If a UTC time is a local midnight, how many seconds that place is ahead of UTC. It reads as `readDate` does. */
function zoneOfMidnight(seconds: number): number {
  return seconds >= 12 * HOUR ? 24 * HOUR - seconds : -seconds;
}

/** Timestamps that are local midnights all point to one zone, give or take summer time. */
export function judgeDates(dates: unknown[]): Judgement {
  if (dates.length === 0) return untold('nothingToJudge');
  if (dates.some((date) => readDate(date) === null)) return failed('unreadableDates');
  const times = dates.flatMap((date) => readTime(date) ?? []);
  const zones = times.filter(({ isUtc }) => isUtc).map(({ seconds }) => zoneOfMidnight(seconds));
  if (zones.some((zone) => zone % (HOUR / 4) !== 0 || Math.max(...zones) - zone > HOUR)) return failed('timesOfDay');
  // From 10:00 to 12:00 UTC it is midnight in two zones, a day apart.
  if (zones.some((zone) => zone <= -10 * HOUR || zone === 12 * HOUR)) return untold('nearDateLine');
  // As written may be right, or it may be a midnight that was turned into UTC and sent without its Z.
  return times.some(({ isUtc, seconds }) => !isUtc && seconds > 0) ? untold('timesOfDay') : PASSED;
}
