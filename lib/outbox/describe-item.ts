import type { CalendarDate } from '../dates/calendar-date';
import { SECOND } from '../dates/durations';
import { formatDate } from '../dates/format-date';
import { describeFailure } from '../failure/describe-failure';
import type { Failure, FailureKind } from '../failure/failure';
import { formatSize } from '../files/format-size';
import type { CoreTexts } from '../texts/core';
import type { Delivery } from './delivery';
import { type AttentionReason, fileOf, isForReview, numberOf, type OutboxItem, type Work } from './item';

function formatDuration(duration: number): string {
  const seconds = Math.max(0, Math.floor(duration / SECOND));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** In a few words, beside the document that the item is about. */
export function describeQueued({ state }: OutboxItem, t: CoreTexts): string {
  return state.step === 'held' ? t.outbox.hold.until(formatDate(state.until, t)) : t.outbox.onDocument[state.step];
}

/** What tells two items of one kind apart. */
export function describeWork(work: Work, t: CoreTexts): string {
  const number = numberOf(work);
  const aim = isForReview(work) ? t.outbox.forReview : t.outbox.asDraft;
  return number ? `${number} · ${aim}` : aim;
}

/** Names the document that a message is about. */
export function describeSubject({ name, number }: Pick<Delivery, 'name' | 'number'>, t: CoreTexts): string {
  return [name ?? t.outbox.unnamed, number].filter(Boolean).join(', ');
}

/** What can be done about a renewal before the day that it opens. */
export function describeEarlyRenewal(opensOn: CalendarDate, { shared }: { shared: boolean }, t: CoreTexts): string {
  const { notOnShared, offer } = t.outbox.hold;
  return `${t.documents.actions.renewalOpens(formatDate(opensOn, t))}. ${shared ? notOnShared : offer}`;
}

/** What is happening to an outbox item, and why. */
export function describeItem(item: OutboxItem, now: number, t: CoreTexts): string {
  const { state, work, setbacks } = item;
  const words = t.outbox;
  if (state.step === 'sending') {
    const file = fileOf(work);
    return words.progress(file && formatSize(file.size, t), formatDuration(now - state.startedAt));
  }
  if (state.step === 'held') return words.hold.goesOn(formatDate(state.until, t));
  if (state.step === 'sent') return words.sent;
  const { failure } = state;
  if (state.step === 'attention') {
    const day = item.backedUpAs?.step === 'held' ? `${words.hold.until(formatDate(item.backedUpAs.until, t))}.` : null;
    return sentences(day, describeAttention(item, state, t), failure && describeFailure(failure, t));
  }
  const usual = item.backedUpAs ? words.checkingRestored : words[state.step];
  const step = state.step === 'checking' && state.refusal ? words.checkingRefusal : usual;
  if (!failure) return step;
  // Until a check has failed too, the failure is that of the send, and the link may well be up.
  const lostAnswer = state.step === 'checking' && setbacks === 0 && failure.kind === 'unreachable';
  const showsWait = state.step === 'waiting' && state.dueAt - now >= SECOND;
  return sentences(
    lostAnswer ? words.noAnswer : describeSetback(failure, t),
    step,
    showsWait ? words.nextTry(formatDuration(state.dueAt - now)) : null,
  );
}

export function describeAttention(
  { work, sentAgain }: OutboxItem,
  { reason, copies }: { reason: AttentionReason; copies?: number },
  t: CoreTexts,
): string {
  if (copies) return sentAgain ? t.outbox.arrivedLate(copies) : t.outbox.arrivedTimes(copies);
  return reason === 'not-a-draft' && work.kind === 'submit' ? t.outbox.alreadySubmitted : t.outbox.reasons[reason];
}

function describeSetback(failure: Failure, t: CoreTexts): string {
  const own: Partial<Record<FailureKind, string>> = t.outbox.setbacks;
  return own[failure.kind] ?? describeFailure(failure, t);
}

function sentences(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' ');
}
