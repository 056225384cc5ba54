import { formatDate } from '../dates/format-date';
import { describeValidity } from '../dossier/describe-status';
import type { CoreTexts } from '../texts/core';
import type { TodoRow } from './row';

/** What an opened row says that its phrase had no room for. An outbox item's progress is told by `describeItem`. */
export function describeAdvice({ reason, group, document, today }: TodoRow, t: CoreTexts): string[] {
  const words = t.todo.advice;
  const review = reason.kind === 'waiting' ? reason.review : null;
  const opensOn = group === 'toDo' && !document?.queued && document?.actions.renewalOpensOn;
  return [
    // The API gives no reason.
    reason.kind === 'rejected' && words.rejected,
    reason.kind === 'endsTooSoon' && words.endsTooSoon(formatDate(reason.on, t)),
    review &&
      words[review.answerBy < today ? 'overdue' : 'sent'](formatDate(review.sentOn, t), formatDate(review.answerBy, t)),
    document?.inForce && document.inForce !== document.latest && describeValidity(document, 'full', t),
    opensOn && `${t.documents.actions.renewalOpens(formatDate(opensOn, t))}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
