import type { CoreTexts } from '../texts/core';
import { type CalendarDate, daysBetween, yearOf } from './calendar-date';

export function formatDate(date: CalendarDate, t: CoreTexts): string {
  return `${date.slice(8)} ${formatMonth(date, t)}`;
}

/** The names are in the catalogue, because a formatter with its locales adds 25 kB to every opening. */
export function formatMonth(date: CalendarDate, t: CoreTexts): string {
  return `${t.app.months[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}

/** Across New Year, a date this near is still not mistaken for another year's. */
const NEAR_DAYS = 60;

/** Without the year, where that goes without saying. */
export function formatNearDate(date: CalendarDate, today: CalendarDate, t: CoreTexts): string {
  const isNear = yearOf(date) === yearOf(today) || Math.abs(daysBetween(today, date)) <= NEAR_DAYS;
  return isNear ? formatDate(date, t).slice(0, -' YYYY'.length) : formatDate(date, t);
}

/** The same with three letters of the month, for a line that holds two dates. */
export function formatShortDate(date: CalendarDate, today: CalendarDate, t: CoreTexts): string {
  return formatNearDate(date, today, t).replace(/(\p{L}{3})\p{L}+/u, '$1');
}
