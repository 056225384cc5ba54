import { subBusinessDays } from 'date-fns';
import { type CalendarDate, daysBetween, IN_UTC, plusDays, utcDate } from '../dates/calendar-date';
import { type Actions, RENEWAL_NOTICE_DAYS } from '../documents/actions';
import type { Standing } from '../documents/standing';

/** The longest that the office says a review takes. */
const REVIEW_BUSINESS_DAYS = 14;

export function submitBy({ inForce }: Standing, signOn: CalendarDate): CalendarDate {
  const forSignOn = utcDate(subBusinessDays(signOn, REVIEW_BUSINESS_DAYS, IN_UTC));
  const forExpiry = inForce?.expiryDate && plusDays(inForce.expiryDate, -RENEWAL_NOTICE_DAYS);
  return forExpiry && daysBetween(forExpiry, forSignOn) > 0 ? forExpiry : forSignOn;
}

export type NextStep =
  | { kind: 'edit' | 'renew' | 'createAgain'; versionId: string }
  | { kind: 'opens' | 'opensTooLate'; on: CalendarDate }
  | { kind: 'wait' | 'askOffice' };

export function nextStepFor({ latest }: Standing, actions: Actions, deadline: CalendarDate): NextStep {
  if (latest?.verification === 'waiting') return { kind: 'wait' };
  const kind = (['edit', 'createAgain', 'renew'] as const).find((action) => actions[action]);
  if (latest && kind) return { kind, versionId: latest.id };
  const on = actions.renewalOpensOn;
  return on ? { kind: on > deadline ? 'opensTooLate' : 'opens', on } : { kind: 'askOffice' };
}
