import { addDays, differenceInCalendarDays, formatISO, parseISO } from 'date-fns';

// Asia/Jakarta has no daylight saving, so a fixed offset is exact.
const JAKARTA_OFFSET_MS = 7 * 60 * 60 * 1000;

/** A day written as YYYY-MM-DD. */
export type CalendarDate = string;

export function dateInJakarta(instant: Date): CalendarDate {
  return new Date(instant.getTime() + JAKARTA_OFFSET_MS).toISOString().slice(0, 10);
}

export function shiftDate(date: CalendarDate, days: number): CalendarDate {
  return formatISO(addDays(parseISO(date), days), { representation: 'date' });
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return differenceInCalendarDays(parseISO(to), parseISO(from));
}

/** Laravel writes UTC with six decimals. */
export function toTimestamp(instant: Date): string {
  return instant.toISOString().replace(/\.\d+Z$/, '.000000Z');
}

/** The API sends a calendar date as the instant of its midnight in Jakarta. */
export function toMidnightTimestamp(date: CalendarDate | null): string | null {
  return date === null ? null : toTimestamp(new Date(Date.parse(date) - JAKARTA_OFFSET_MS));
}
