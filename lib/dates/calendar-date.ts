import { utc } from '@date-fns/utc';
import { formatISO, parseISO } from 'date-fns';
import * as z from 'zod/mini';
import { DAY } from './durations';

/** A day on the calendar as `YYYY-MM-DD`. It has no zone, and sorts as text. */
export const calendarDateSchema = z.iso.date();
export type CalendarDate = z.infer<typeof calendarDateSchema>;

/** Some systems write "never expires" this way. Arithmetic stops here, since a longer year would sort first. */
export const LAST_DATE = '9999-12-31';

// Arithmetic runs in UTC because some zones skip an hour at midnight, or a whole day.
export const IN_UTC = { in: utc };

export function isCalendarDate(text: string): boolean {
  return calendarDateSchema.safeParse(text).success;
}

/** The date that the user's clock shows at that moment. */
export function localDate(moment: number): CalendarDate {
  return formatISO(moment, { representation: 'date' });
}

/** The moment at which the user's clock begins to show that date. */
export function startOfLocalDay(date: CalendarDate): number {
  return parseISO(date).getTime();
}

export function utcDate(moment: Date | number): CalendarDate {
  return new Date(Math.min(Number(moment), Date.parse(LAST_DATE))).toISOString().slice(0, LAST_DATE.length);
}

// Every day in UTC is as long as the next. These three run for each document, and date-fns takes many times as long.
export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

export function plusDays(date: CalendarDate, days: number): CalendarDate {
  return utcDate(Date.parse(date) + days * DAY);
}

export function plusMonths(date: CalendarDate, months: number): CalendarDate {
  const start = new Date(date);
  const end = new Date(date);
  // Day 0 is the last day of the month before, which is as far as a short month goes.
  end.setUTCMonth(start.getUTCMonth() + months + 1, 0);
  return utcDate(end.setUTCDate(Math.min(start.getUTCDate(), end.getUTCDate())));
}

export function yearOf(date: CalendarDate): number {
  return Number(date.slice(0, 4));
}
