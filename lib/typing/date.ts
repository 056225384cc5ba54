import { getDaysInMonth } from 'date-fns';
import { type CalendarDate, IN_UTC, isCalendarDate, yearOf } from '../dates/calendar-date';
import { formatMonth } from '../dates/format-date';
import type { Texts } from '../texts/catalogue';
import { fold } from './search';
import type { Typed } from './typed';

/** How a two-digit year is read: nothing was issued in the future, but an expiry can lie either side. */
export type Century = 'past' | 'nearest';

const EARLIEST_YEAR = 1900;

// English and Indonesian, with the older spellings that certificates still carry.
const MONTH_WORDS = [
  'january januari jan',
  'february februari pebruari feb peb',
  'march maret mar mrt',
  'april apr',
  'may mei',
  'june juni jun',
  'july juli jul',
  'august agustus aug agu agt ags agst agust',
  'september sep sept',
  'october oktober oct okt',
  'november nopember nov nop',
  'december desember dec des',
].map((words) => words.split(' '));

const SEPARATOR = '[ ./,-]';
const DAY = '(?<day>\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = "'?(?<year>\\d{4}|\\d{2})";
const FORMS = [
  `(?<year>\\d{4})${SEPARATOR}+(?<month>\\d{1,2}|[a-z]+)${SEPARATOR}+${DAY}`,
  `${DAY}${SEPARATOR}+(?<month>\\d{1,2})${SEPARATOR}+${YEAR}`,
  `${DAY}${SEPARATOR}*(?<month>[a-z]+)${SEPARATOR}*${YEAR}`,
  `(?<month>[a-z]+)${SEPARATOR}*${DAY}${SEPARATOR}+${YEAR}`,
].map((form) => new RegExp(`^${form}\\.?$`));

/** Day first, whatever the browser's language. A date is never rolled over or swapped to make it fit. */
export function parseDate(typed: string, century: Century, today: CalendarDate, t: Texts): Typed<CalendarDate> {
  const words = t.form.date;
  const text = fold(typed)
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
  const parts = FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts?.day || !parts.month || !parts.year) return { problem: words.unreadable };

  const monthWord = /\d/.test(parts.month) ? null : parts.month;
  const month = monthWord ? MONTH_WORDS.findIndex((names) => names.includes(monthWord)) + 1 : Number(parts.month);
  if (month < 1 || month > 12) return { problem: monthWord ? words.unknownMonth(monthWord) : words.noSuchMonth(month) };

  const monthAndDay = `${String(month).padStart(2, '0')}-${parts.day.padStart(2, '0')}`;
  const year = parts.year.length === 2 ? fullYear(Number(parts.year), monthAndDay, century, today) : Number(parts.year);
  if (year < EARLIEST_YEAR) return { problem: words.tooEarly(EARLIEST_YEAR) };

  const date = `${year}-${monthAndDay}`;
  if (isCalendarDate(date)) return { value: date };
  const firstOfMonth = `${date.slice(0, 8)}01`;
  return { problem: words.noSuchDay(formatMonth(firstOfMonth, t), getDaysInMonth(firstOfMonth, IN_UTC)) };
}

function fullYear(twoDigits: number, monthAndDay: string, century: Century, today: CalendarDate): number {
  const nearest = twoDigits + Math.round((yearOf(today) - twoDigits) / 100) * 100;
  return century === 'past' && `${nearest}-${monthAndDay}` > today ? nearest - 100 : nearest;
}
