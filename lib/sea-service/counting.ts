import { type CalendarDate, daysBetween, plusDays, plusMonths } from '../dates/calendar-date';
import { monthsApart } from '../dates/period';

/** Days on board. Both of these days count. */
export interface Span {
  signOn: CalendarDate;
  signOff: CalendarDate;
}

export interface Service {
  months: number;
  /** Those left over after the months, under 30. */
  days: number;
  /** The same service in plain days. */
  totalDays: number;
}

export const DAYS_PER_MONTH = 30;

/** No day counts twice. Each span gives its whole months, and the odd days of all are added up at 30 to a month. */
export function serviceOf(spans: Span[]): Service {
  let months = 0;
  let oddDays = 0;
  let totalDays = 0;
  for (const { signOn, signOff } of joinOverlaps(spans)) {
    const most = monthsApart(signOn, signOff) + 1;
    const whole = [most, most - 1].find((count) => endOfMonths(signOn, count) <= signOff) ?? most - 2;
    months += whole;
    oddDays += daysBetween(endOfMonths(signOn, whole), signOff);
    totalDays += daysBetween(signOn, signOff) + 1;
  }
  return { months: months + Math.floor(oddDays / DAYS_PER_MONTH), days: oddDays % DAYS_PER_MONTH, totalDays };
}

/** The day before the same date in a later month. A month that lacks the date is served to its last day. */
function endOfMonths(start: CalendarDate, months: number): CalendarDate {
  const later = plusMonths(start, months);
  return later.slice(8) === start.slice(8) ? plusDays(later, -1) : later;
}

function joinOverlaps(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { signOn, signOff } of spans.toSorted((a, b) => a.signOn.localeCompare(b.signOn))) {
    const last = joined.at(-1);
    if (!last || signOn > last.signOff) joined.push({ signOn, signOff });
    else if (signOff > last.signOff) last.signOff = signOff;
  }
  return joined;
}

/** The parts that lie between two days, both included. With no first day, all up to the last. */
export function within<T extends Span>(spans: T[], first: CalendarDate | null, last: CalendarDate): T[] {
  return spans
    .map((span) => ({
      ...span,
      signOn: first !== null && first > span.signOn ? first : span.signOn,
      signOff: last < span.signOff ? last : span.signOff,
    }))
    .filter(({ signOn, signOff }) => signOn <= signOff);
}
