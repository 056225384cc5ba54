import type { CoreTexts } from '../texts/core';
import type { CalendarDate } from './calendar-date';

export function formatDate(date: CalendarDate, t: CoreTexts): string {
  return `${date.slice(8)} ${formatMonth(date, t)}`;
}

/** The names are in the catalogue, because a formatter with its locales adds 25 kB to every opening. */
export function formatMonth(date: CalendarDate, t: CoreTexts): string {
  return `${t.app.months[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}
