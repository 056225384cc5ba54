import type { CalendarDate } from '../dates/calendar-date';
import { MINUTE, SECOND } from '../dates/durations';
import { type Failure, isTemporary } from '../failure/failure';
import type { ServerForm } from '../form/submission';
import type { Arrival } from './arrival';
import {
  type AttentionReason,
  type Baseline,
  hasArrived,
  type ItemState,
  isInDoubt,
  isRepeatable,
  type OutboxItem,
  reasonOf,
} from './item';

/** Time for a request that we gave up on to finish at the server. */
const SETTLING_TIME = 20 * SECOND;
/** With the settling time, over twice the 70 s for which a satellite link stalls and then delivers. */
const SECOND_LOOK_AFTER = 130 * SECOND;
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
  /** It cannot be sent as it is, however often that is tried. */
  | { type: 'ruled-out'; reason: 'file-gone' | 'file-outdated' | 'not-a-draft' }
  | { type: 'lookalike-found' }
  /** From now on another computer may send it. */
  | { type: 'backed-up'; baseline: Baseline }
  | { type: 'restored' }
  | { type: 'send-started'; baseline: Baseline }
  | { type: 'send-accepted' }
  | { type: 'send-failed'; failure: Failure }
  /** The worker or the session ended in mid-send. */
  | { type: 'send-interrupted' }
  /** A list that was fetched to look for this item. `underWay` if the browser may still be uploading it. */
  | { type: 'list-checked'; arrival: Arrival; underWay?: boolean }
  /** Any other list. It may be too early to show the item, so it proves no absence. */
  | { type: 'list-seen'; arrival: Arrival }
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
    case 'ruled-out':
      return step === 'waiting' || step === 'held' ? attention(item, event.reason, null) : item;
    case 'lookalike-found':
      return step === 'waiting' && !item.overridesDoubt ? attention(item, 'already-there', null) : item;
    case 'backed-up':
      return item.baseline ? item : { ...item, baseline: event.baseline };
    case 'restored':
      return restored(item, now);
    case 'send-started':
      return step === 'waiting' ? sendStarted(item, event.baseline, now) : item;
    case 'send-accepted':
      return step === 'sending' ? { ...item, setbacks: 0, state: { step: 'sent', dueAt: now, failure: null } } : item;
    case 'send-failed':
      return step === 'sending' ? sendFailed(item, event.failure, now) : item;
    case 'send-interrupted':
      return step === 'sending' ? outcomeUnknown(item, null, now) : item;
    case 'list-checked':
      return listChecked(item, event.arrival, event.underWay ?? false, now);
    case 'list-seen':
      return listSeen(item, event.arrival);
    case 'link-back':
      return hurried(item, now);
    case 'user-retried':
      return retried(item, now);
  }
}

function attention(item: OutboxItem, reason: AttentionReason, failure: Failure | null): OutboxItem {
  return { ...item, state: { step: 'attention', reason, failure } };
}

/** What the user agreed to on the other computer does not hold here, since anything may have happened since. */
function restored(item: OutboxItem, now: number): OutboxItem {
  if (hasArrived(item)) return item;
  return {
    ...item,
    backedUpAs: item.backedUpAs ?? item.state,
    sentAt: undefined,
    setbacks: 0,
    overridesChange: false,
    overridesDoubt: false,
    state: { step: 'checking', dueAt: now, failure: null, absentOnce: false },
  };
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

function sendStarted(item: OutboxItem, baseline: Baseline, now: number): OutboxItem {
  const sentAgain = item.baseline !== null;
  return {
    ...item,
    baseline,
    sentAt: now,
    sentAgain,
    overridesDoubt: false,
    state: { step: 'sending', startedAt: now },
  };
}

function sendFailed(item: OutboxItem, failure: Failure, now: number): OutboxItem {
  if (!provesUnsaved(failure)) return outcomeUnknown(item, failure, now);
  const verification = item.baseline?.row?.latest?.verification;
  if (item.work.kind === 'submit' && isRefusal(failure) && verification && verification !== 'draft')
    return attention({ ...item, baseline: null }, 'not-a-draft', failure);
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
 * When a reused connection drops before the answer, the browser sends the request again without telling us.
 * The answer is then to that second copy, and the first may have been saved, unless it too found no draft to submit.
 */
function mayFollowOwnCopy({ work, baseline }: OutboxItem): boolean {
  if (work.kind === 'save' && work.form.mode !== 'edit') return true;
  return !isRepeatable(work) && baseline?.row?.latest?.verification === 'draft';
}

/** This send saved nothing. An earlier, lost one is still looked for. */
function turnedAway(item: OutboxItem, failure: Failure, now: number): OutboxItem {
  const baseline = item.lostSends > 0 || item.sentAgain ? item.baseline : null;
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

function doubled(item: OutboxItem, copies: number): OutboxItem {
  const { state } = item;
  if (state.step === 'attention' && state.copies === copies) return item;
  return { ...item, state: { step: 'attention', reason: 'doubled', failure: null, copies } };
}

function listSeen(item: OutboxItem, arrival: Arrival): OutboxItem | null {
  if (item.state.step === 'sending' || item.state.step === 'sent') return item;
  if (typeof arrival === 'object') return doubled(item, arrival.copies);
  const reason = reasonOf(item);
  if (arrival === 'arrived') return reason === 'doubled' ? item : null;
  if (arrival === 'absent') return item;
  if (reason === 'restored') return attention(item, 'restored-in-doubt', null);
  return reason === 'keeps-failing' ? attention(item, arrival, null) : item;
}

function listChecked(item: OutboxItem, arrival: Arrival, underWay: boolean, now: number): OutboxItem | null {
  const { state } = item;
  if (state.step === 'attention' || state.step === 'held' || state.step === 'sending') return listSeen(item, arrival);
  if (typeof arrival === 'object') return doubled(item, arrival.copies);
  if (arrival === 'arrived' || state.step === 'sent') return null;
  if (item.backedUpAs) return attention(item, arrival === 'absent' ? 'restored' : 'restored-in-doubt', null);
  if (state.step === 'waiting')
    return arrival === 'absent' || item.overridesDoubt ? item : attention(item, arrival, null);
  if (arrival === 'cannot-tell') return attention(item, arrival, state.refusal ?? null);
  if (state.refusal) return turnedAway(item, state.refusal, now);
  if (!state.absentOnce || underWay) {
    return {
      ...item,
      setbacks: 0,
      state: { ...state, absentOnce: true, failure: null, dueAt: now + SECOND_LOOK_AFTER },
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

/** A scheduled renewal goes back to waiting for its day, and what was stuck for a reason of its own says so again. */
function stateToResume({ backedUpAs }: OutboxItem): ItemState | undefined {
  const isStuck = backedUpAs?.step === 'attention' && !['cannot-tell', 'keeps-failing'].includes(backedUpAs.reason);
  return isStuck || backedUpAs?.step === 'held' ? backedUpAs : undefined;
}

function retried(item: OutboxItem, now: number): OutboxItem {
  const { state } = item;
  if (state.step !== 'attention') return hurried(item, now);
  if (['doubled', 'file-gone', 'file-outdated', 'not-a-draft'].includes(state.reason)) return item;
  return {
    ...item,
    // The user is now waiting for this one.
    batch: undefined,
    setbacks: 0,
    lostSends: 0,
    overridesChange: item.overridesChange || state.reason === 'changed',
    overridesDoubt: item.overridesDoubt || isInDoubt(item),
    backedUpAs: undefined,
    state: stateToResume(item) ?? { step: 'waiting', dueAt: now, failure: null },
  };
}

export function canRetry(item: OutboxItem, now: number): boolean {
  return retried(item, now) !== item;
}
