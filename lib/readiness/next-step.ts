import { addBusinessDays, subBusinessDays } from 'date-fns';
import { type CalendarDate, IN_UTC, plusDays, utcDate } from '../dates/calendar-date';
import { RENEWAL_NOTICE_DAYS } from '../documents/actions';
import { canKeep, type Dossier, type FormLink } from '../dossier/dossier';
import type { OutboxItem } from '../outbox/item';

/** The longest that the office says a review takes. */
const REVIEW_BUSINESS_DAYS = 14;

export function answerDueBy(sentOn: CalendarDate): CalendarDate {
  return utcDate(addBusinessDays(sentOn, REVIEW_BUSINESS_DAYS, IN_UTC));
}

/** The last day on which a document can be submitted, and be sure of its answer by sign-on. */
export function submitByFor(signOn: CalendarDate): CalendarDate {
  return utcDate(subBusinessDays(signOn, REVIEW_BUSINESS_DAYS, IN_UTC));
}

/** Once on board, only the document's own expiry sets a day. */
function deadlineFor({ inForce }: Dossier, signOn: CalendarDate, today: CalendarDate): CalendarDate {
  const forSignOn = submitByFor(signOn);
  const forExpiry = inForce?.expiryDate && plusDays(inForce.expiryDate, -RENEWAL_NOTICE_DAYS);
  if (forExpiry && signOn < today) return forExpiry;
  return forExpiry && forExpiry < forSignOn ? forExpiry : forSignOn;
}

type NextStep =
  | ({ kind: 'form' } & FormLink)
  | { kind: 'queued'; item: OutboxItem }
  | { kind: 'opens' | 'opensTooLate'; on: CalendarDate }
  | { kind: 'wait' | 'askOffice' };

function nextStepFor({ latest, queued, next, actions }: Dossier, deadline: CalendarDate): NextStep {
  if (latest?.verification === 'waiting') return { kind: 'wait' };
  // Scheduling it does not make it open in time.
  if (queued?.state.step === 'held' && queued.state.until > deadline)
    return { kind: 'opensTooLate', on: queued.state.until };
  if (queued) return { kind: 'queued', item: queued };
  if (next) return { kind: 'form', ...next };
  const on = actions.renewalOpensOn;
  return on ? { kind: on > deadline ? 'opensTooLate' : 'opens', on } : { kind: 'askOffice' };
}

export interface RenewalAdvice {
  /** Null once that day has passed: it is due now. */
  submitBy: CalendarDate | null;
  step: NextStep;
}

export function adviceFor(document: Dossier, signOn: CalendarDate, today: CalendarDate): RenewalAdvice {
  const deadline = deadlineFor(document, signOn, today);
  return { submitBy: deadline < today ? null : deadline, step: nextStepFor(document, deadline) };
}

/** From this near to sign-on, the files should be on the computer that goes on board. */
const KEEP_FROM_DAYS = 30;

/** The ids of the documents whose files it is time to keep offline. */
export function filesToKeep(required: Dossier[], signOn: CalendarDate, today: CalendarDate): string[] {
  if (signOn > plusDays(today, KEEP_FROM_DAYS)) return [];
  return required.filter((document) => canKeep(document) && document.validity !== 'expired').map(({ id }) => id);
}
