import { type CalendarDate, plusDays } from '../dates/calendar-date';
import { periodBetween } from '../dates/period';
import type { CoreTexts } from '../texts/core';

/** Takes the days that the status was worked out from, so that the two cannot disagree at midnight. */
export function describePeriod(expiry: CalendarDate, daysLeft: number, t: CoreTexts): string {
  const today = plusDays(expiry, -daysLeft);
  const { count, unit } = daysLeft > 0 ? periodBetween(today, expiry) : periodBetween(expiry, today);
  return t.documents.time[unit](count);
}

export function describeTimeLeft(expiry: CalendarDate, daysLeft: number, t: CoreTexts): string {
  const { lastDay, left, ago } = t.documents.time;
  return daysLeft === 0 ? lastDay : (daysLeft > 0 ? left : ago)(describePeriod(expiry, daysLeft, t));
}
