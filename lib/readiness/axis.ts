import { type CalendarDate, daysBetween, plusMonths } from '../dates/calendar-date';
import type { Contract } from './contract';

/** Where a date lies, from 0 to 100, on an axis that shows today, the contract and the longest margin. */
export function axisFor(
  { signOn, signOff }: Contract,
  longestMargin: number,
  today: CalendarDate,
): (date: CalendarDate) => number {
  const start = plusMonths(signOn < today ? signOn : today, -1);
  const days = daysBetween(start, plusMonths(signOff, longestMargin + 2));
  return (date) => Math.min(100, Math.max(0, (daysBetween(start, date) / days) * 100));
}
