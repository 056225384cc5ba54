import { type CalendarDate, plusMonths } from '../dates/calendar-date';
import type { Texts } from '../texts/catalogue';
import type { DateFieldName } from './rules';

const USUAL_YEARS = [1, 2, 5, 10];
/** Longer than a seafarer's papers go back. A two-digit year that is just ahead is read as a century ago. */
const OLDEST_LIKELY_YEARS = 80;

/** A date that is possible but more often a slip. It never blocks saving. */
export function dateWarning(name: DateFieldName, date: CalendarDate, today: CalendarDate, t: Texts): string | null {
  if (name !== 'issuedDate') return date < today ? t.form.date.expiryInPast : null;
  if (date > today) return t.form.date.issuedInFuture;
  return plusMonths(date, OLDEST_LIKELY_YEARS * 12) < today ? t.form.date.issuedLongAgo(OLDEST_LIKELY_YEARS) : null;
}

/** Offered, never assumed: periods differ by issuer. */
export function usualExpiries(issued: CalendarDate): { years: number; date: CalendarDate }[] {
  return USUAL_YEARS.map((years) => ({ years, date: plusMonths(issued, years * 12) }));
}
