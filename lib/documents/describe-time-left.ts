import { type CalendarDate, plusDays } from '../dates/calendar-date';
import { periodBetween } from '../dates/period';
import type { CoreTexts } from '../texts/core';

/** Takes the days that the status was worked out from, so that the two cannot disagree at midnight. */
export function describeTimeLeft(expiry: CalendarDate, daysLeft: number, t: CoreTexts): string {
  const words = t.documents.time;
  if (daysLeft === 0) return words.lastDay;
  const today = plusDays(expiry, -daysLeft);
  const { count, unit } = daysLeft > 0 ? periodBetween(today, expiry) : periodBetween(expiry, today);
  return (daysLeft > 0 ? words.left : words.ago)(words[unit](count));
}
