import { MINUTE } from '@/lib/dates/durations';
import { FailureError, failureOf } from '@/lib/failure/failure';
import { readFile } from '@/lib/files/file-store';
import type { ServerForm } from '@/lib/form/submission';
import { arrivalOf, baselineOf } from '@/lib/outbox/arrival';
import { isOutdated } from '@/lib/outbox/conflict';
import { fileOf, isEarlyRenewal, type OutboxItem, targetOf, type Work } from '@/lib/outbox/item';
import type { Owner } from '@/lib/session/session';
import { requireRoom } from '../api/allowance';
import { type Connection, getFormData, sendToReviewer, store } from '../api/client';
import { callAs } from '../session/signed-in';
import { syncDocumentsAfterChange } from '../sync/documents';
import { reviewHold } from './holds';
import { record } from './items';

let upload: { id: string; controller: AbortController } | undefined;

export function abortUploadOf(id: string): void {
  if (upload?.id === id) upload.controller.abort(new FailureError({ kind: 'unreachable' }));
}

/** Looks for the item in a fresh list. */
export async function check(owner: Owner, item: OutboxItem): Promise<void> {
  const { work, baseline } = item;
  const { documents } = await syncDocumentsAfterChange(owner);
  const arrival = baseline ? arrivalOf(work, baseline, documents) : 'cannot-tell';
  await record(owner, item, { type: 'list-checked', arrival });
}

/** Throws if something that has to come first fails. What happens from the first byte on is recorded here. */
export async function send(owner: Owner, item: OutboxItem): Promise<void> {
  const { id, work } = item;
  // What the user has just saved goes at once, while a backlog leaves room for them.
  if (Date.now() - item.queuedAt > MINUTE) await requireRoom('awaited');
  const { post, current } = await prepare(owner, work);
  // Fetched last, so that as little as possible can happen between this list and the send.
  const { documents } = await syncDocumentsAfterChange(owner);

  // An earlier send may have arrived late after all.
  if (item.baseline) {
    const arrival = arrivalOf(work, item.baseline, documents);
    const checked = await record(owner, item, { type: 'list-checked', arrival });
    if (checked?.state.step !== 'waiting') return;
  }
  const baseline = baselineOf(work, documents);
  if (current && isOutdated(item, current, baseline)) {
    await record(owner, item, { type: 'changed-on-server', current });
    return;
  }
  // The server's day can lag ours, and it is the fresh list that says whether renewal is open.
  if (isEarlyRenewal(work) && (await reviewHold(owner, item))?.state.step !== 'waiting') return;

  const controller = new AbortController();
  upload = { id, controller };
  // Stored before the first byte leaves, so that a stopped worker finds it and checks.
  const started = await record(owner, item, { type: 'send-started', baseline });
  if (started?.state.step !== 'sending') return;
  const noteFailure = (error: unknown): Promise<unknown> =>
    record(owner, item, { type: 'send-failed', failure: failureOf(error) });
  const accepted = await callAs(owner, async (to) => {
    const signal = AbortSignal.any(to.signal ? [to.signal, controller.signal] : [controller.signal]);
    try {
      await post({ ...to, signal });
      return true;
    } catch (error) {
      // A 401 is about to end the session, after which nothing can be stored and the outcome would count as unknown.
      if (failureOf(error).kind === 'unauthorized') await noteFailure(error);
      throw error;
    }
  }).catch((error) => noteFailure(error).then(() => false));
  if (accepted) await record(owner, item, { type: 'send-accepted' });
}

interface Prepared {
  post(to: Connection): Promise<void>;
  /** What the server holds for a form now. A submit has no form. */
  current?: ServerForm;
}

async function prepare(owner: Owner, work: Work): Promise<Prepared> {
  if (work.kind === 'submit') return { post: (to) => sendToReviewer(to, work.versionId) };
  const storedFile = fileOf(work);
  const file = storedFile && (await readFile(owner, storedFile));
  const current = await callAs(owner, (to) => getFormData(to, targetOf(work)));
  const submission = { mode: work.form.mode, values: work.values, forReview: work.forReview };
  return { current, post: (to) => store(to, submission, current, file) };
}
