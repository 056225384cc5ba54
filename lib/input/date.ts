import { getDaysInMonth } from 'date-fns';
import { type CalendarDate, IN_UTC, isCalendarDate, yearOf } from '../dates/calendar-date';
import { formatMonth } from '../dates/format-date';
import type { Texts } from '../texts/catalogue';
import { type DateParts, dateParts } from './date-parts';
import { monthsNamedIn } from './month-names';
import type { Typed } from './typed';

/** How a two-digit year is read: nothing was issued in the future, but an expiry can lie either side. */
export type Century = 'past' | 'nearest';

const EARLIEST_YEAR = 1900;

/** Day first, whatever the browser's language. A date is never rolled over or swapped to make it fit. */
export function parseDate(typed: string, century: Century, today: CalendarDate, t: Texts): Typed<CalendarDate> {
  const words = t.form.date;
  const parts = dateParts(typed);
  // 150331 is 15 March 2031 on a keypad, and 31 March 2015 in a passport's machine-readable lines.
  if (!parts) return { problem: /^\d+$/.test(typed.trim()) ? words.notEightDigits : words.unreadable };
  return dateOf(parts, century, today, t);
}

export function dateOf(parts: DateParts, century: Century, today: CalendarDate, t: Texts): Typed<CalendarDate> {
  const words = t.form.date;
  const [month, otherMonth] = /\d/.test(parts.month) ? [Number(parts.month)] : monthsNamedIn(parts.month);
  if (month === undefined) return { problem: words.unknownMonth(parts.month) };
  if (otherMonth) return { problem: words.twoMonths(parts.month) };
  if (month < 1 || month > 12) return { problem: words.noSuchMonth(month) };

  const monthAndDay = `${String(month).padStart(2, '0')}-${parts.day.padStart(2, '0')}`;
  const year = parts.year.length === 2 ? fullYear(Number(parts.year), monthAndDay, century, today) : Number(parts.year);
  if (year < EARLIEST_YEAR) return { problem: words.tooEarly(EARLIEST_YEAR) };

  const date = `${year}-${monthAndDay}`;
  if (isCalendarDate(date)) return { value: date };
  const firstOfMonth = `${date.slice(0, 8)}01`;
  return { problem: words.noSuchDay(formatMonth(firstOfMonth, t), getDaysInMonth(firstOfMonth, IN_UTC)) };
}

export function fullYear(twoDigits: number, monthAndDay: string, century: Century, today: CalendarDate): number {
  const nearest = twoDigits + Math.round((yearOf(today) - twoDigits) / 100) * 100;
  return century === 'past' && `${nearest}-${monthAndDay}` > today ? nearest - 100 : nearest;
}
