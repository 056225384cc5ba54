import { format, type Locale } from 'date-fns';
import { enUS } from 'date-fns/locale/en-US';
import { id } from 'date-fns/locale/id';
import type { Language, Texts } from '../texts/catalogue';
import { type CalendarDate, IN_UTC } from './calendar-date';

const LOCALES: Record<Language, Locale> = { en: enUS, id };

export function formatDate(date: CalendarDate, t: Texts): string {
  return format(date, 'dd MMMM yyyy', { ...IN_UTC, locale: LOCALES[t.language] });
}

export function formatMonth(date: CalendarDate, t: Texts): string {
  return format(date, 'MMMM yyyy', { ...IN_UTC, locale: LOCALES[t.language] });
}
