import { type CalendarDate, daysBetween, plusMonths } from '../dates/calendar-date';
import type { Contract } from './contract';

export interface Axis {
  /** Where a date lies, from 0 to 100. */
  placeOf(date: CalendarDate): number;
  /** The first days of the months to name. */
  ticks: CalendarDate[];
}

/** As many names as fit at 320 px. */
const MOST_TICKS = 7;

/** Each divides a year or is whole years, so that the ticks fall on January and can name the year. */
function stepFor(months: number): number {
  const least = months / MOST_TICKS;
  return [1, 2, 3, 4, 6].find((step) => step >= least) ?? 12 * Math.ceil(least / 12);
}

const monthNumber = (date: CalendarDate): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;

/** It shows today, the contract and the longest margin. */
export function axisFor({ signOn, signOff }: Contract, longestMargin: number, today: CalendarDate): Axis {
  const start = plusMonths(signOn < today ? signOn : today, -1);
  const end = plusMonths(signOff, longestMargin + 2);
  const days = daysBetween(start, end);
  const months = monthNumber(end) - monthNumber(start);
  const step = stepFor(months);
  const ticks: CalendarDate[] = [];
  for (let ahead = step - (monthNumber(start) % step); ahead <= months; ahead += step)
    ticks.push(plusMonths(`${start.slice(0, 8)}01`, ahead));
  return { placeOf: (date) => Math.min(100, Math.max(0, (daysBetween(start, date) / days) * 100)), ticks };
}
