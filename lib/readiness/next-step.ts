import { subBusinessDays } from 'date-fns';
import { type CalendarDate, IN_UTC, plusDays, utcDate } from '../dates/calendar-date';
import { type Actions, RENEWAL_NOTICE_DAYS } from '../documents/actions';
import type { Standing } from '../documents/standing';

/** The longest that the office says a review takes. */
const REVIEW_BUSINESS_DAYS = 14;

function deadlineFor({ inForce }: Standing, signOn: CalendarDate): CalendarDate {
  const forSignOn = utcDate(subBusinessDays(signOn, REVIEW_BUSINESS_DAYS, IN_UTC));
  const forExpiry = inForce?.expiryDate && plusDays(inForce.expiryDate, -RENEWAL_NOTICE_DAYS);
  return forExpiry && forExpiry < forSignOn ? forExpiry : forSignOn;
}

type NextStep =
  | { kind: 'edit' | 'renew' | 'createAgain'; versionId: string }
  | { kind: 'opens' | 'opensTooLate'; on: CalendarDate }
  | { kind: 'wait' | 'askOffice' };

function nextStepFor({ latest }: Standing, actions: Actions, deadline: CalendarDate): NextStep {
  if (latest?.verification === 'waiting') return { kind: 'wait' };
  const kind = (['edit', 'createAgain', 'renew'] as const).find((action) => actions[action]);
  if (latest && kind) return { kind, versionId: latest.id };
  const on = actions.renewalOpensOn;
  return on ? { kind: on > deadline ? 'opensTooLate' : 'opens', on } : { kind: 'askOffice' };
}

export interface Advice {
  /** Null once that day has passed: it is due now. */
  submitBy: CalendarDate | null;
  step: NextStep;
}

export function adviceFor(document: Standing, actions: Actions, signOn: CalendarDate, today: CalendarDate): Advice {
  const deadline = deadlineFor(document, signOn);
  return { submitBy: deadline < today ? null : deadline, step: nextStepFor(document, actions, deadline) };
}
