import { type CalendarDate, daysBetween } from '../dates/calendar-date';
import { describePeriod } from '../documents/describe-time-left';
import type { CoreTexts } from '../texts/core';
import type { Contract } from './contract';
import { progressOf, type Verdict } from './verdict';

/** The next day that counts: sign-on, and after that sign-off. */
export function describeCountdown({ signOn, signOff }: Contract, today: CalendarDate, t: CoreTexts): string {
  const words = t.verdictLines;
  if (today === signOn) return words.joiningToday;
  if (today === signOff) return words.signingOffToday;
  const [day, inWords] = today < signOn ? [signOn, words.joiningIn] : [signOff, words.signingOffIn];
  return inWords(describePeriod(day, daysBetween(today, day), t));
}

/** "14 of 14 in order" is said only when that is the whole truth. */
export function describeProgress(verdict: Verdict, t: CoreTexts): string {
  const { progress, caveats } = t.verdictLines;
  const { kind, waived, picked, confirmed, toAnswer } = verdict;
  const { settled, total } = progressOf(verdict);
  if (kind === 'not-ready') return settled < total ? progress(verdict.inOrder, total) : caveats.toAnswer(toAnswer);
  if (kind !== 'ready') return caveats[kind];
  if (picked + confirmed > 0) return caveats.onOwnWord;
  return waived > 0 ? caveats.waived(waived) : progress(settled, total);
}
