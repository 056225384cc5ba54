import { type CalendarDate, plusMonths } from '../dates/calendar-date';
import type { Texts } from '../texts/catalogue';
import type { DateFieldName } from './rules';

const USUAL_YEARS = [1, 2, 5, 10];

/** A date that is possible but more often a slip. It never blocks saving. */
export function dateWarning(name: DateFieldName, date: CalendarDate, today: CalendarDate, t: Texts): string | null {
  if (name === 'issuedDate') return date > today ? t.form.date.issuedInFuture : null;
  return date < today ? t.form.date.expiryInPast : null;
}

/** Offered, never assumed: periods differ by issuer. */
export function usualExpiries(issued: CalendarDate): { years: number; date: CalendarDate }[] {
  return USUAL_YEARS.map((years) => ({ years, date: plusMonths(issued, years * 12) }));
}
