import { type CalendarDate, plusMonths } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import type { DateFieldName, FormRules } from './rules';

const USUAL_YEARS = [1, 2, 5, 10];
/** Longer than a seafarer's papers go back. A two-digit year that is just ahead is read as a century ago. */
const OLDEST_LIKELY_YEARS = 80;
/** Twice the longest usual period. */
const FURTHEST_LIKELY_YEARS = 20;

/** A date that is possible but more often a slip. It never blocks saving. */
export function dateWarning(name: DateFieldName, date: CalendarDate, { today, renewal, t }: FormRules): string | null {
  const words = t.form.date;
  if (name === 'issuedDate') {
    if (date > today) return words.issuedInFuture;
    return plusMonths(date, OLDEST_LIKELY_YEARS * 12) < today ? words.issuedLongAgo(OLDEST_LIKELY_YEARS) : null;
  }
  const inForceUntil = renewal?.inForceUntil;
  if (inForceUntil && inForceUntil >= today && date <= inForceUntil)
    return words.expiryNotExtended(formatDate(inForceUntil, t));
  if (date < today) return words.expiryInPast;
  return date > plusMonths(today, FURTHEST_LIKELY_YEARS * 12) ? words.expiryFarAhead(FURTHEST_LIKELY_YEARS) : null;
}

/** Offered, never assumed: periods differ by issuer. */
export function usualExpiries(issued: CalendarDate): { years: number; date: CalendarDate }[] {
  return USUAL_YEARS.map((years) => ({ years, date: plusMonths(issued, years * 12) }));
}
