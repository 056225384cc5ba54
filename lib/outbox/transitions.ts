import type { CalendarDate } from '../dates/calendar-date';
import { MINUTE, SECOND } from '../dates/durations';
import { type Failure, isTemporary } from '../failure/failure';
import type { ServerForm } from '../form/submission';
import type { Arrival } from './arrival';
import { type AttentionReason, type Baseline, hasArrived, isRepeatable, type OutboxItem } from './item';

/** Time for a request that we gave up on to finish at the server. */
const SETTLING_TIME = 20 * SECOND;
const FIRST_BACKOFF = 15 * SECOND;
const LONGEST_BACKOFF = 10 * MINUTE;
/** Each send spends the crew's data quota. */
const MOST_LOST_SENDS = 4;

export type OutboxEvent =
  /** A read that had to come first failed. Nothing was sent. */
  | { type: 'held-up'; failure: Failure }
  /** Another item has met a failure that this one would meet too, so they wait together. */
  | { type: 'held-with-another'; failure: Failure; dueAt: number }
  /** `opensOn` is null unless the item is a renewal that has to wait. */
  | { type: 'renewal-dated'; opensOn: CalendarDate | null }
  | { type: 'changed-on-server'; current: ServerForm }
  | { type: 'send-started'; baseline: Baseline }
  | { type: 'send-accepted' }
  | { type: 'send-failed'; failure: Failure }
  /** The worker or the session ended in mid-send. */
  | { type: 'send-interrupted' }
  | { type: 'list-checked'; arrival: Arrival }
  | { type: 'link-back' }
  | { type: 'user-retried' };

/** The item after an event, or null when it is done with. An event that does not fit its step changes nothing. */
export function advance(item: OutboxItem, event: OutboxEvent, now: number): OutboxItem | null {
  const { step } = item.state;
  switch (event.type) {
    case 'held-up':
      return heldUp(item, event.failure, now);
    case 'held-with-another':
      return step === 'waiting' ? { ...item, state: { step, failure: event.failure, dueAt: event.dueAt } } : item;
    case 'renewal-dated':
      return renewalDated(item, event.opensOn, now);
    case 'changed-on-server': {
      if (step !== 'waiting' || item.work.kind !== 'save') return item;
      const work = { ...item.work, form: { ...item.work.form, source: event.current } };
      return attention({ ...item, work }, 'changed', null);
    }
    case 'send-started':
      return step === 'waiting'
        ? { ...item, baseline: event.baseline, state: { step: 'sending', startedAt: now } }
        : item;
    case 'send-accepted':
      return step === 'sending' ? { ...item, setbacks: 0, state: { step: 'sent', dueAt: now, failure: null } } : item;
    case 'send-failed':
      return step === 'sending' ? sendFailed(item, event.failure, now) : item;
    case 'send-interrupted':
      return step === 'sending' ? outcomeUnknown(item, null, now) : item;
    case 'list-checked':
      return listChecked(item, event.arrival, now);
    case 'link-back':
      return hurried(item, now);
    case 'user-retried':
      return retried(item, now);
  }
}

function attention(item: OutboxItem, reason: AttentionReason, failure: Failure | null): OutboxItem {
  return { ...item, state: { step: 'attention', reason, failure } };
}

function renewalDated(item: OutboxItem, opensOn: CalendarDate | null, now: number): OutboxItem {
  const { state } = item;
  if (!opensOn)
    return state.step === 'held' ? { ...item, state: { step: 'waiting', dueAt: now, failure: null } } : item;
  const isNews = state.step === 'waiting' || (state.step === 'held' && state.until !== opensOn);
  return isNews ? { ...item, setbacks: 0, state: { step: 'held', until: opensOn } } : item;
}

function backoff(setbacks: number): number {
  return Math.min(FIRST_BACKOFF * 2 ** setbacks, LONGEST_BACKOFF);
}

function heldUp(item: OutboxItem, failure: Failure, now: number): OutboxItem {
  const { state, setbacks } = item;
  if (!('dueAt' in state)) return item;
  // Once something has left, only the list can settle it, so the list is asked until it answers.
  if (state.step === 'waiting' && isRefusal(failure)) return attention(item, 'refused', failure);
  return {
    ...item,
    setbacks: setbacks + 1,
    state: { ...state, failure, dueAt: failure.retryAt ?? now + backoff(setbacks) },
  };
}

function isRefusal(failure: Failure): boolean {
  return !isTemporary(failure) && failure.kind !== 'unauthorized';
}

/** Only a 4xx or the server's own refusal proves that the request which it answers saved nothing. */
function provesUnsaved({ kind, status = 0 }: Failure): boolean {
  return kind === 'refused' || kind === 'rate-limited' || (status >= 400 && status < 500);
}

function sendFailed(item: OutboxItem, failure: Failure, now: number): OutboxItem {
  if (!provesUnsaved(failure)) return outcomeUnknown(item, failure, now);
  if (!mayFollowOwnCopy(item)) return turnedAway(item, failure, now);
  // After a 429 the next send begins by looking for the first copy.
  if (!isRefusal(failure)) return heldUp({ ...item, state: { step: 'waiting', dueAt: now, failure } }, failure, now);
  return {
    ...item,
    setbacks: 0,
    state: { step: 'checking', dueAt: now, failure: null, absentOnce: false, refusal: failure },
  };
}

/**
 * When a reused connection drops before the answer, Chromium sends the request again without telling us.
 * The answer is then to that second copy, and the first may have been saved, unless it too found no draft to submit.
 */
function mayFollowOwnCopy({ work, baseline }: OutboxItem): boolean {
  if (work.kind === 'save' && work.form.mode !== 'edit') return true;
  return !isRepeatable(work) && baseline?.row?.latest?.verification === 'draft';
}

/** This send saved nothing. An earlier, lost one is still looked for. */
function turnedAway(item: OutboxItem, failure: Failure, now: number): OutboxItem {
  const baseline = item.lostSends > 0 ? item.baseline : null;
  return heldUp({ ...item, baseline, state: { step: 'waiting', dueAt: now, failure } }, failure, now);
}

function outcomeUnknown(item: OutboxItem, failure: Failure | null, now: number): OutboxItem {
  const dueAt = Math.max(now + SETTLING_TIME, failure?.retryAt ?? 0);
  return {
    ...item,
    setbacks: 0,
    lostSends: item.lostSends + 1,
    state: { step: 'checking', dueAt, failure, absentOnce: false },
  };
}

function listChecked(item: OutboxItem, arrival: Arrival, now: number): OutboxItem | null {
  const { state } = item;
  if (state.step === 'attention' || state.step === 'held') return item;
  if (typeof arrival === 'object')
    return { ...item, state: { step: 'attention', reason: 'doubled', failure: null, ...arrival } };
  if (arrival === 'arrived' || state.step === 'sent') return null;
  if (state.step === 'sending') return item;
  if (state.step === 'waiting') return arrival === 'absent' ? item : attention(item, arrival, null);
  if (arrival === 'cannot-tell') return attention(item, arrival, state.refusal ?? null);
  if (state.refusal) return turnedAway(item, state.refusal, now);
  if (!state.absentOnce) {
    return {
      ...item,
      setbacks: 0,
      state: { ...state, absentOnce: true, failure: null, dueAt: now + backoff(item.lostSends - 1) },
    };
  }
  if (item.lostSends >= MOST_LOST_SENDS) return attention(item, 'keeps-failing', null);
  return { ...item, state: { step: 'waiting', dueAt: now, failure: null } };
}

/** Cuts short a wait for the link, but never the settling time or a `Retry-After`. */
function hurried(item: OutboxItem, now: number): OutboxItem {
  const { state } = item;
  if (!('dueAt' in state) || state.dueAt <= now || !state.failure || state.failure.retryAt) return item;
  if (state.step === 'checking' && item.setbacks === 0) return item;
  return { ...item, state: { ...state, dueAt: now } };
}

function retried(item: OutboxItem, now: number): OutboxItem {
  const { state } = item;
  if (state.step !== 'attention') return hurried(item, now);
  if (hasArrived(item)) return item;
  return {
    ...item,
    // Others have gone past it meanwhile, and against the old list one of them could be taken for it.
    baseline: null,
    setbacks: 0,
    lostSends: 0,
    overridesChange: item.overridesChange || state.reason === 'changed',
    state: { step: 'waiting', dueAt: now, failure: null },
  };
}

export function canRetry(item: OutboxItem, now: number): boolean {
  return retried(item, now) !== item;
}
