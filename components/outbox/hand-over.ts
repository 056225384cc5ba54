import { SECOND } from '@/lib/dates/durations';
import { formatDate } from '@/lib/dates/format-date';
import { FailureError } from '@/lib/failure/failure';
import type { Twin } from '@/lib/form/life';
import { askWorker } from '@/lib/messages/ask-worker';
import { describeReason } from '@/lib/outbox/describe-item';
import { isForReview, type OutboxItem, type Work } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import type { Texts } from '@/lib/texts/catalogue';
import { showToast } from '../ui/toast';

/** On a good link the answer comes well within this. On a slow one the user need not watch the button. */
const WAIT_FOR_ANSWER = 8 * SECOND;

/** Gives work to the outbox and waits a little. Resolves with the item as it then stands, or null once it has arrived. */
export async function handOver(owner: Owner, id: string, work: Work): Promise<OutboxItem | Twin | null> {
  const answer = await askWorker('queueWork', { sessionId: owner.sessionId, id, work });
  if (answer !== 'queued') return answer;

  const entry = outbox(owner).entry(id);
  const { promise: settled, resolve } = Promise.withResolvers<void>();
  const look = async (): Promise<void> => {
    const state = (await entry.read())?.state;
    // A refusal is checked at once, so its outcome is worth waiting for.
    const isLost = state?.step === 'checking' && !state.refusal;
    const isAtRest = !state || state.step === 'attention' || state.step === 'held';
    if (isAtRest || isLost || ('failure' in state && state.failure)) resolve();
  };
  const timer = setTimeout(resolve, WAIT_FOR_ANSWER);
  const stopWatching = entry.watch(look);
  void look();
  await settled;
  stopWatching();
  clearTimeout(timer);

  if ((await sessionItem.read())?.id !== owner.sessionId) throw new FailureError({ kind: 'signed-out' });
  return entry.read();
}

export function toastArrival({ id, forReview }: { id: string; forReview: boolean }, t: Texts): void {
  showToast('success', forReview ? t.documents.sentToReviewer : t.form.draftSaved, { id });
}

/** Says where an item stands that has not left the outbox yet. */
export function toastProgress({ id, work, state }: OutboxItem, { shared }: Owner, t: Texts): void {
  const words = t.outbox;
  const inform = (title: string, description: string): unknown => showToast('info', title, { id, description });
  if (state.step === 'sent') toastArrival({ id, forReview: isForReview(work) }, t);
  else if (state.step === 'attention') showToast('warning', describeReason(state, t), { id });
  else if (state.step === 'held') inform(words.hold.done, words.hold.goesOn(formatDate(state.until, t)));
  else if (state.step === 'sending') inform(words.stillSending, words.stillSendingHint);
  else if (state.step === 'checking') {
    const hint = state.refusal ? words.checkingRefusal : words.noNeedToRepeat;
    inform(words.stillChecking, shared ? `${hint} ${words.keepOpen}` : hint);
  } else inform(words.queued, shared ? words.keepOpen : words.queuedHint);
}
