import { type CalendarDate, daysBetween, yearOf } from './calendar-date';

export interface Period {
  count: number;
  unit: 'day' | 'month' | 'year';
}

/** A renewal is planned by the day, and "1 year" would say too little of 23 months. */
const MOST_DAYS = 90;
const MOST_MONTHS = 23;

/** In whole units of the calendar, rounded down, so that it never promises time that is not there. */
export function periodBetween(from: CalendarDate, to: CalendarDate): Period {
  const days = daysBetween(from, to);
  if (days <= MOST_DAYS) return { count: days, unit: 'day' };
  const months = monthsApart(from, to) - (to.slice(8) < from.slice(8) ? 1 : 0);
  return months <= MOST_MONTHS ? { count: months, unit: 'month' } : { count: Math.floor(months / 12), unit: 'year' };
}

/** By the months that the dates lie in, whatever their days. */
export function monthsApart(from: CalendarDate, to: CalendarDate): number {
  return monthNumber(to) - monthNumber(from);
}

function monthNumber(date: CalendarDate): number {
  return yearOf(date) * 12 + Number(date.slice(5, 7));
}
