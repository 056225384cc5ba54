import { MINUTE } from '@/lib/dates/durations';
import type { ListedDocument } from '@/lib/documents/document';
import { FailureError, failureOf } from '@/lib/failure/failure';
import { nullIfGone, readFile } from '@/lib/files/file-store';
import type { ServerForm } from '@/lib/form/submission';
import { baselineOf, hasLookalikeIn } from '@/lib/outbox/arrival';
import { isNoLongerDraft, isOutdated } from '@/lib/outbox/conflict';
import {
  type Baseline,
  fileOf,
  isEarlyRenewal,
  isNewDocument,
  type OutboxItem,
  targetOf,
  type Work,
} from '@/lib/outbox/item';
import { backedUpWorkItem } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { requireRoom } from '../api/allowance';
import { type Connection, getFormData, sendToReviewer, store } from '../api/client';
import { letReplacedGo } from '../offline/uploads';
import { callAs } from '../session/signed-in';
import { checkList } from './check-list';
import { reviewHold } from './holds';
import { record } from './items';
import { canJoinRun, listSuffices, type SendRun } from './run';
import { whileUnderWay } from './under-way';

let upload: { id: string; controller: AbortController } | undefined;

export function abortUploadOf(id: string): void {
  if (upload?.id === id) upload.controller.abort(new FailureError({ kind: 'unreachable' }));
}

/**
 * Throws if something that has to come first fails. What happens from the first byte on is recorded here.
 * Resolves with the run that the next item may join.
 */
export async function send(owner: Owner, item: OutboxItem, earlier: SendRun | null): Promise<SendRun | null> {
  const { work } = item;
  const run = earlier && canJoinRun(earlier, item, owner.sessionId) ? earlier : null;
  // What the user has just saved goes at once, while a backlog leaves room for them.
  if (item.batch || Date.now() - item.queuedAt > MINUTE) await requireRoom('awaited');
  const prepared = await prepare(owner, work, run);
  if (!prepared) {
    await record(owner, item, { type: 'ruled-out', reason: 'file-gone' });
    return run;
  }
  const { post, current } = prepared;
  // Fetched last, so that as little as possible can happen between the list and the send.
  const { list, accepted } =
    run && listSuffices(run, item, Date.now()) ? run : { list: await checkList(owner, item), accepted: [] };

  if (await mayBeThereAlready(owner, item, list.documents)) await record(owner, item, { type: 'lookalike-found' });
  const baseline = baselineOf(work, list.documents, accepted);
  if (!(await mayGo(owner, item, current, baseline))) return null;
  if (!(await whileUnderWay(item, () => transmit(owner, item, baseline, post)))) return null;
  if (!current || !isNewDocument(work)) return null;
  return { sessionId: owner.sessionId, blankForm: current, list, accepted: [...accepted, work] };
}

/**
 * For backed-up work that has not left this computer. A form, an import entry or an edited item has no baseline to go
 * by. Only a new document needs this: any other work finds that its version has changed.
 */
async function mayBeThereAlready(owner: Owner, item: OutboxItem, list: ListedDocument[]): Promise<boolean> {
  const { id, work, baseline, sentAt } = item;
  const mayHaveLeft = baseline !== null && sentAt !== undefined;
  if (mayHaveLeft || !isNewDocument(work) || !hasLookalikeIn(list, work)) return false;
  return (await backedUpWorkItem(owner).read()).includes(id);
}

/** Records why not, if it may not. */
async function mayGo(
  owner: Owner,
  item: OutboxItem,
  current: ServerForm | undefined,
  baseline: Baseline,
): Promise<boolean> {
  if (current && isNoLongerDraft(item, current, baseline)) {
    await record(owner, item, { type: 'ruled-out', reason: 'not-a-draft' });
    return false;
  }
  if (current && isOutdated(item, current, baseline)) {
    await record(owner, item, { type: 'changed-on-server', current });
    return false;
  }
  // The server's day can lag ours, and it is the fresh list that says whether renewal is open.
  return !isEarlyRenewal(item.work) || (await reviewHold(owner, item))?.state.step === 'waiting';
}

/** Resolves with whether the server accepted it. Nothing leaves if the list, or the user, has just settled the item. */
async function transmit(owner: Owner, item: OutboxItem, baseline: Baseline, post: Prepared['post']): Promise<boolean> {
  await letReplacedGo(owner, item.work);
  const controller = new AbortController();
  upload = { id: item.id, controller };
  // Stored before the first byte leaves, so that a stopped worker finds it and checks.
  const started = await record(owner, item, { type: 'send-started', baseline });
  if (started?.state.step !== 'sending') return false;
  const recordFailure = (error: unknown): Promise<unknown> =>
    record(owner, item, { type: 'send-failed', failure: failureOf(error) });
  const accepted = await callAs(owner, async (to) => {
    const signal = AbortSignal.any(to.signal ? [to.signal, controller.signal] : [controller.signal]);
    try {
      await post({ ...to, signal });
      return true;
    } catch (error) {
      // A 401 is about to end the session, after which nothing can be stored and the outcome would count as unknown.
      if (failureOf(error).kind === 'unauthorized') await recordFailure(error);
      throw error;
    }
  }).catch((error) => recordFailure(error).then(() => false));
  if (accepted) await record(owner, item, { type: 'send-accepted' });
  return accepted;
}

interface Prepared {
  post(to: Connection): Promise<void>;
  /** What the server holds for a form now. A submit has no form. */
  current?: ServerForm;
}

/** Null if the work's file is gone. */
async function prepare(owner: Owner, work: Work, run: SendRun | null): Promise<Prepared | null> {
  if (work.kind === 'submit') return { post: (to) => sendToReviewer(to, work.versionId) };
  const storedFile = fileOf(work);
  const file = storedFile && (await readFile(owner, storedFile).catch(nullIfGone));
  if (storedFile && !file) return null;
  const current = run?.blankForm ?? (await callAs(owner, (to) => getFormData(to, targetOf(work))));
  const submission = { mode: work.form.mode, values: work.values, forReview: work.forReview };
  return { current, post: (to) => store(to, submission, current, file) };
}
