import { type CalendarDate, daysBetween } from '../dates/calendar-date';
import { describePeriod } from '../documents/describe-time-left';
import type { CoreTexts } from '../texts/core';
import type { Check } from './check';
import type { Contract } from './contract';
import { countEndingEarly, progressOf, verdictOf } from './verdict';

/** The next day that counts: sign-on, and after that sign-off. */
export function describeCountdown({ signOn, signOff }: Contract, today: CalendarDate, t: CoreTexts): string {
  const words = t.verdictLines;
  if (today === signOn) return words.joiningToday;
  if (today === signOff) return words.signingOffToday;
  if (today > signOn) return words.daysToGo(daysBetween(today, signOff));
  return words.joiningIn(describePeriod(signOn, daysBetween(today, signOn), t));
}

/** "14 of 14 in order" is said only when that is the whole truth. */
export function describeProgress(check: Check, t: CoreTexts): string {
  const { progress, onBoard } = t.verdictLines;
  const endingEarly = countEndingEarly(check);
  if (check.isOnBoard && endingEarly > 0) return onBoard.endingEarly(endingEarly);
  const caveats = { ...t.verdictLines.caveats, ...(check.isOnBoard && onBoard.caveats) };
  const verdict = verdictOf(check);
  const { kind, waived, picked, confirmed, toAnswer } = verdict;
  const { settled, total } = progressOf(verdict);
  if (kind === 'not-ready') return settled < total ? progress(verdict.inOrder, total) : caveats.toAnswer(toAnswer);
  if (kind !== 'ready') return caveats[kind];
  if (picked + confirmed > 0) return caveats.onOwnWord;
  return waived > 0 ? caveats.waived(waived) : progress(settled, total);
}
