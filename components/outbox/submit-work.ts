import { SECOND } from '@/lib/dates/durations';
import { formatDate } from '@/lib/dates/format-date';
import { FailureError } from '@/lib/failure/failure';
import type { Twin } from '@/lib/form/life';
import { askWorker } from '@/lib/messages/ask-worker';
import { type Delivery, deliveryOf } from '@/lib/outbox/delivery';
import { describeAttention, describeSubject } from '@/lib/outbox/describe-item';
import type { OutboxItem, Work } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import type { Texts } from '@/lib/texts/catalogue';
import { showToast } from '../ui/toast';

/** On a good link the answer comes well within this. On a slow one the user need not watch the button. */
const WAIT_FOR_ANSWER = 8 * SECOND;

/** Gives work to the outbox and waits a little. Resolves with the item as it then stands, or null once it has arrived. */
export async function submitWork(owner: Owner, id: string, work: Work): Promise<OutboxItem | Twin | null> {
  const answer = await askWorker('queueWork', { sessionId: owner.sessionId, id, work });
  if (answer !== 'queued') return answer;

  const entry = outbox(owner).entry(id);
  const { promise: settled, resolve } = Promise.withResolvers<void>();
  const check = async (): Promise<void> => {
    const state = (await entry.read())?.state;
    // A refusal is checked at once, so its outcome is worth waiting for.
    const isLost = state?.step === 'checking' && !state.refusal;
    const isAtRest = !state || state.step === 'attention' || state.step === 'held';
    if (isAtRest || isLost || ('failure' in state && state.failure)) resolve();
  };
  const timer = setTimeout(resolve, WAIT_FOR_ANSWER);
  const stopWatching = entry.watch(check);
  void check();
  await settled;
  stopWatching();
  clearTimeout(timer);

  if ((await sessionItem.read())?.id !== owner.sessionId) throw new FailureError({ kind: 'signed-out' });
  return entry.read();
}

export function toastArrival(delivery: Delivery, t: Texts): void {
  const sent = delivery.forReview ? t.documents.sentToReviewer : t.form.draftSaved;
  const title = delivery.sentElsewhere ? t.outbox.sentElsewhere : sent;
  showToast('success', title, { id: delivery.id, description: describeSubject(delivery, t) });
}

/** Says where an item stands that has not left the outbox yet. */
export function toastProgress(item: OutboxItem, { shared }: Owner, t: Texts): void {
  const { id, state } = item;
  const words = t.outbox;
  const delivery = deliveryOf(item);
  const subject = describeSubject(delivery, t);
  const inform = (title: string, hint: string): unknown =>
    showToast('info', title, { id, description: `${subject}. ${hint}` });
  if (state.step === 'sent') toastArrival(delivery, t);
  else if (state.step === 'attention')
    showToast('warning', describeAttention(item, state, t), { id, description: subject });
  else if (state.step === 'held') inform(words.hold.done, words.hold.goesOn(formatDate(state.until, t)));
  else if (state.step === 'sending') inform(words.stillSending, words.stillSendingHint);
  else if (state.step === 'checking') {
    const hint = state.refusal ? words.checkingRefusal : words.noNeedToRepeat;
    inform(words.stillChecking, shared ? `${hint} ${words.keepOpen}` : hint);
  } else inform(words.queued, shared ? words.keepOpen : words.queuedHint);
}
