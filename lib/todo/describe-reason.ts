import { formatNearDate, formatShortDate } from '../dates/format-date';
import { describePeriod } from '../documents/describe-time-left';
import { knownExpiryStatus, knownVerification } from '../documents/document';
import { timeLeftInForce } from '../dossier/describe-status';
import type { Dossier } from '../dossier/dossier';
import { isForReview, type OutboxItem } from '../outbox/item';
import { describeGrade } from '../readiness/describe-check';
import type { Finding } from '../readiness/finding';
import { ownWordOf } from '../readiness/verdict';
import type { CoreTexts } from '../texts/core';
import { hasExpired, isRunningOut } from './place';
import type { Review, TodoRow } from './row';

export type RowIcon =
  | 'alert'
  | 'warning'
  | 'clock'
  | 'anchor'
  | 'question'
  | 'draft'
  | 'waiting'
  | 'upload'
  | 'scheduled'
  | 'import'
  | 'check'
  | 'archive';

export interface ReasonInWords {
  phrase: string;
  tone: 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'grey';
  icon: RowIcon;
  /** In the wide table, for a row that has no document to give it a status. */
  status?: string;
  /** Under the status, where the phrase would repeat it. */
  detail?: string | null;
}

const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');
const capitalised = (text: string | null): string | null => text && text.charAt(0).toUpperCase() + text.slice(1);

function toneOf(document: Dossier | null, otherwise: ReasonInWords['tone']): ReasonInWords['tone'] {
  if (!document || !isRunningOut(document)) return otherwise;
  return hasExpired(document) ? 'red' : document.validity === 'twoWeeks' ? 'orange' : 'yellow';
}

/** How the version in force stands, behind something newer. */
function yours(document: Dossier | null, t: CoreTexts): string | null {
  const words = t.todo.yours;
  if (!document) return null;
  const { inForce, validity, daysLeft } = document;
  if (validity === 'unconfirmed') return words.unconfirmed;
  if (hasExpired(document)) return words.expired;
  if (!inForce?.expiryDate || daysLeft === null) return inForce && words.permanent;
  return daysLeft === 0 ? words.endsToday : words.endsIn(describePeriod(inForce.expiryDate, daysLeft, t));
}

/** The same, only where it is a worry. */
function yoursIfShort(document: Dossier | null, t: CoreTexts): string | null {
  return document && (isRunningOut(document) || document.validity === 'unconfirmed') ? yours(document, t) : null;
}

function describeStanding(document: Dossier, t: CoreTexts): ReasonInWords {
  const { latest, inForce, validity, daysLeft, putAway } = document;
  const { status, missing } = t.documents;
  const timeLeft = timeLeftInForce(document, t);
  if (hasExpired(document)) {
    const hasPassed = inForce?.expiryDate && daysLeft !== null && daysLeft < 0;
    const period = hasPassed && inForce.expiryDate && describePeriod(inForce.expiryDate, daysLeft, t);
    const phrase = period ? t.todo.expiredAgo(period) : joined(status.expired, timeLeft);
    return { phrase, detail: validity === 'expired' ? timeLeft : phrase, tone: 'red', icon: 'alert' };
  }
  if (validity === 'twoWeeks') return { phrase: timeLeft ?? status[validity], tone: 'orange', icon: 'warning' };
  if (validity === 'oneMonth') return { phrase: timeLeft ?? status[validity], tone: 'yellow', icon: 'clock' };
  if (validity === 'replaced') return { phrase: status.replaced, tone: 'grey', icon: 'archive' };
  if (putAway && validity === 'unverified')
    return { phrase: t.documents.putAway.status, tone: 'grey', icon: 'archive' };
  // A status that we do not know is shown as sent, and is never green.
  const unknown = [
    !knownVerification(latest?.verification ?? null) && latest?.verification,
    !knownExpiryStatus(latest?.expiryStatus ?? null) && latest?.expiryStatus,
  ].find(Boolean);
  if (validity === 'unverified' || validity === 'unconfirmed') {
    const phrase = joined(unknown || null, latest ? status.unconfirmed : missing.verification);
    return { phrase, tone: 'grey', icon: 'question' };
  }
  const lasts = timeLeft ?? status[validity];
  if (unknown) return { phrase: joined(unknown, lasts), detail: lasts, tone: 'grey', icon: 'question' };
  return { phrase: lasts, tone: 'green', icon: 'check' };
}

function describeFinding(finding: Finding, { today }: TodoRow, t: CoreTexts): ReasonInWords {
  const { section, held, question } = finding;
  const words = t.todo.contract;
  const phrase = t.todo.sections[section];
  const expiry = held?.document.inForce?.expiryDate;
  const look = { tone: toneOf(held?.document ?? null, 'blue'), icon: 'anchor' } as const;
  if (section === 'missing') return { ...look, phrase: words.missing, status: phrase, detail: words.forIt };
  if (section === 'belowGrade' && held?.grade && held.belowGrade)
    return { ...look, phrase: words.belowGrade(describeGrade(held.grade), describeGrade(held.belowGrade)) };
  if (section === 'onBoard' && expiry)
    return { ...look, phrase: `${phrase}, ${formatNearDate(expiry, today, t)}`, detail: phrase };
  if (question) return { ...look, phrase: question.kind === 'needed' ? words.isNeeded : phrase, icon: 'question' };
  if (section === 'notVerified')
    return { ...look, phrase: t.documents.status.unconfirmed, detail: words.needed, icon: 'question' };
  if (section === 'waived') return { phrase, tone: 'grey', icon: 'archive' };
  // Its heading says that it is not needed, so the row says how it stands.
  if (section === 'notNeeded')
    return { phrase: held ? describeStanding(held.document, t).phrase : phrase, tone: 'grey', icon: 'archive' };
  if (section !== 'valid') return { ...look, phrase };
  const ownWord = ownWordOf(finding);
  return { phrase: ownWord ? words[ownWord] : phrase, tone: 'green', icon: 'check' };
}

function describeUnsent({ state, work }: OutboxItem, { document, today }: TodoRow, t: CoreTexts): ReasonInWords {
  const step =
    state.step === 'held' ? t.todo.scheduled(formatNearDate(state.until, today, t)) : t.outbox.onDocument[state.step];
  const aim = isForReview(work) ? null : t.outbox.asDraft;
  return {
    phrase: joined(aim, step, yoursIfShort(document, t)),
    status: step,
    detail: document ? joined(aim, step) : (aim ?? t.outbox.forReview),
    tone: toneOf(document, 'grey'),
    icon: state.step === 'held' ? 'scheduled' : 'upload',
  };
}

function describeWaiting(review: Review | null, { document, today }: TodoRow, t: CoreTexts): ReasonInWords {
  const words = t.todo.review;
  const look = { tone: toneOf(document, 'grey'), icon: 'waiting' } as const;
  const worry = yoursIfShort(document, t);
  if (!review) {
    const { waiting } = t.documents.verification;
    const detail = capitalised(yours(document, t)) ?? waiting;
    return { ...look, phrase: worry ? joined(words.waiting, worry) : waiting, detail };
  }
  const answer = review.answerBy < today ? words.overdue : words.answerBy(formatShortDate(review.answerBy, today, t));
  const dates = joined(words.sent(formatShortDate(review.sentOn, today, t)), answer);
  return { ...look, phrase: joined(dates, worry), detail: dates };
}

function describeWork({ reason, work, document }: TodoRow, t: CoreTexts): ReasonInWords {
  const { steps } = t.outbox;
  if (work?.kind === 'import') {
    return { phrase: t.todo.toReview(work.count), status: steps.toReview, tone: 'grey', icon: 'import' };
  }
  if (reason.kind === 'unfinished') {
    const phrase = joined(steps.form, yoursIfShort(document, t));
    const detail = document ? steps.form : t.todo.notSent;
    return { phrase, status: steps.form, detail, tone: toneOf(document, 'grey'), icon: 'draft' };
  }
  const state = work?.kind === 'item' ? work.item.state : null;
  const cause = state?.step === 'attention' ? state.reason : work?.kind === 'damaged' ? 'damaged' : 'refused';
  return { phrase: t.todo.stuck[cause], status: steps.attention, tone: 'red', icon: 'alert' };
}

export function describeReason(row: TodoRow, t: CoreTexts): ReasonInWords {
  const { reason, document, today } = row;
  const { verification } = t.documents;
  switch (reason.kind) {
    case 'stuck':
    case 'unfinished':
      return describeWork(row, t);
    case 'rejected': {
      const inForce = yours(document, t);
      const detail = capitalised(inForce) ?? t.todo.seeEmail;
      return { phrase: joined(verification.rejected, inForce), detail, tone: 'red', icon: 'alert' };
    }
    case 'draft': {
      const phrase = joined(verification.draft, yoursIfShort(document, t));
      const detail = capitalised(yours(document, t)) ?? t.todo.notSent;
      return { phrase, detail, tone: toneOf(document, 'grey'), icon: 'draft' };
    }
    case 'contract':
      return describeFinding(reason.finding, row, t);
    case 'endsTooSoon': {
      const phrase = t.todo[reason.on < today ? 'newOneEnded' : 'newOneEnds'](formatNearDate(reason.on, today, t));
      return { phrase, status: t.outbox.onDocument.waiting, tone: toneOf(document, 'orange'), icon: 'warning' };
    }
    case 'unsent':
      return describeUnsent(reason.item, row, t);
    case 'waiting':
      return describeWaiting(reason.review, row, t);
    default:
      return document ? describeStanding(document, t) : describeWork(row, t);
  }
}
