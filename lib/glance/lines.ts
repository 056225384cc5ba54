// The contract in one line, under the four counts.
import type { CalendarDate } from '../dates/calendar-date';
import { ROUTES } from '../navigation/routes';
import type { Check } from '../readiness/check';
import { describeCountdown, describeProgress } from '../readiness/describe-verdict';
import { progressOf, type Verdict, verdictOf } from '../readiness/verdict';
import type { CoreTexts } from '../texts/core';

export interface ContractLine {
  /** "Joining in 24 days" */
  title: string;
  /** "4 of 14 in order" */
  text: string;
  /** From 0 to 1. */
  progress: number;
  /** Null while the line asks about the sign-off. */
  verdict: Verdict['kind'] | null;
  route: string;
}

export function contractLine(check: Check | null, today: CalendarDate, t: CoreTexts): ContractLine | null {
  if (!check) return null;
  const verdict = verdictOf(check);
  const { settled, total } = progressOf(verdict);
  return {
    title: describeCountdown(check.contract, today, t),
    text: describeProgress(check, t),
    progress: total > 0 ? settled / total : 0,
    verdict: verdict.kind,
    route: ROUTES.readiness,
  };
}

/** Stands in the contract's line once the sign-off day has passed. */
export function signOffLine(t: CoreTexts): ContractLine {
  return { ...t.verdictLines.signedOff, progress: 0, verdict: null, route: ROUTES.readiness };
}
