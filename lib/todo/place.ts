// Which group a row is in, and why.
import { type CalendarDate, daysBetween, localDate } from '../dates/calendar-date';
import { expiryOf } from '../documents/document';
import { ONE_MONTH } from '../documents/standing';
import type { Dossier } from '../dossier/dossier';
import { isStillRefused } from '../form/refusal';
import type { Delivery } from '../outbox/delivery';
import { isForReview, type OutboxItem } from '../outbox/item';
import { answerDueBy } from '../readiness/next-step';
import { isInTheWay } from '../readiness/verdict';
import type { Group, Reason, Review, Subject, UnsentWork } from './row';

export interface Place {
  group: Group;
  reason: Reason;
}

const toDo = (reason: Reason): Place => ({ group: 'toDo', reason });

function isStuck(work: UnsentWork): boolean {
  if (work.kind === 'item') return work.item.state.step === 'attention';
  return work.kind === 'damaged' || (work.kind === 'form' && isStillRefused(work.form));
}

/** By the server's day or by ours, whichever is ahead. */
export function hasExpired({ validity, daysLeft }: Dossier): boolean {
  return validity === 'expired' || (daysLeft !== null && daysLeft < 0);
}

export function isRunningOut(document: Dossier): boolean {
  return hasExpired(document) || document.validity === 'twoWeeks' || document.validity === 'oneMonth';
}

/** What the document asks of the user, contract or no contract. */
function faultOf(document: Dossier): Reason | null {
  const { latest, validity, putAway } = document;
  if (validity === 'replaced') return null;
  const verification = putAway ? null : latest?.verification;
  if (verification === 'rejected' || verification === 'draft') return { kind: verification };
  if (hasExpired(document)) return { kind: 'expired' };
  return isRunningOut(document) ? { kind: 'due' } : null;
}

function reviewOf({ latest }: Dossier, deliveries: Delivery[]): Review | null {
  const sent = deliveries.find(({ forReview, sent }) => forReview && sent && sent.versionId === latest?.id)?.sent;
  return sent ? { sentOn: localDate(sent.at), answerBy: answerDueBy(localDate(sent.at)) } : null;
}

/** The day on which what is going to review will itself end, if that is within a month or too soon for the contract. */
function earlyEndOf({ document, finding }: Subject, item: OutboxItem | null, today: CalendarDate): CalendarDate | null {
  if (finding?.inHand?.endsTooSoon && isInTheWay(finding)) return finding.inHand.endsTooSoon;
  const expiry =
    item?.work.kind === 'save' ? item.work.values.expiryDate : document?.latest && expiryOf(document.latest);
  return expiry && daysBetween(today, expiry) < ONE_MONTH ? expiry : null;
}

export function placeOf(subject: Subject, deliveries: Delivery[], today: CalendarDate): Place {
  const { document, finding, work } = subject;
  if (work && isStuck(work)) return toDo({ kind: 'stuck' });
  if (work && work.kind !== 'item') return toDo({ kind: 'unfinished' });

  const fault = document && faultOf(document);
  const obstacle: Reason | null = finding && isInTheWay(finding) ? { kind: 'contract', finding } : null;
  // Work that another row shows may be on its way for this one too.
  const queued = work?.item ?? document?.queued ?? finding?.queued ?? null;
  const item = queued?.state.step === 'attention' ? null : queued;
  const onItsWay: Reason | null = item
    ? { kind: 'unsent', item }
    : document?.latest?.verification === 'waiting'
      ? { kind: 'waiting', review: reviewOf(document, deliveries) }
      : null;

  if (!onItsWay) {
    const reason = fault ?? obstacle;
    return reason ? toDo(reason) : { group: 'inOrder', reason: { kind: 'none' } };
  }
  // A draft settles nothing.
  if (item && !isForReview(item.work)) return { group: fault || obstacle ? 'toDo' : 'withOffice', reason: onItsWay };
  const earlyEnd = earlyEndOf(subject, item, today);
  if (earlyEnd) return toDo({ kind: 'endsTooSoon', on: earlyEnd });
  return obstacle ? toDo(obstacle) : { group: 'withOffice', reason: onItsWay };
}
