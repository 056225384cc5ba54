import { formatDate } from '../dates/format-date';
import { describeInForce } from '../dossier/describe-status';
import type { CoreTexts } from '../texts/core';
import type { TodoRow } from './row';

/** How its review stands, where there is something to say. */
export function describeReview({ reason, today }: TodoRow, t: CoreTexts): string | null {
  const words = t.todo.advice;
  // The API gives no reason.
  if (reason.kind === 'rejected') return words.rejected;
  if (reason.kind !== 'waiting' || !reason.review) return null;
  const { sentOn, answerBy } = reason.review;
  return words[answerBy < today ? 'overdue' : 'sent'](formatDate(sentOn, t), formatDate(answerBy, t));
}

/** What an opened row says that its phrase had no room for. An outbox item's progress is told by `describeItem`. */
export function describeAdvice(row: TodoRow, t: CoreTexts): string[] {
  const { reason, group, document } = row;
  const opensOn = group === 'toDo' && !document?.queued && document?.actions.renewalOpensOn;
  return [
    describeReview(row, t),
    reason.kind === 'endsTooSoon' && t.todo.advice.endsTooSoon(formatDate(reason.on, t)),
    document && describeInForce(document, t),
    opensOn && `${t.documents.actions.renewalOpens(formatDate(opensOn, t))}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
