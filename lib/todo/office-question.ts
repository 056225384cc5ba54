import { formatDate } from '../dates/format-date';
import { expiryInForce } from '../documents/standing';
import { oneLine } from '../input/one-line';
import type { OfficeMessage, Sender } from '../office/links';
import type { Texts } from '../texts/catalogue';
import { nameOfRow } from './describe-row';
import type { TodoRow } from './row';

/** Puts the greeting and the sender's name around the paragraphs. No name can break a line of its own. */
export function letterOf(subject: string, body: (string | null)[][], sender: Sender, t: Texts): OfficeMessage {
  const paragraphs = [[t.office.greeting], ...body, [t.office.thanks, sender.name]];
  const text = paragraphs.map((lines) => lines.flatMap((line) => (line ? oneLine(line) : [])).join('\n')).join('\n\n');
  return { subject, text, keepOutOfLinks: sender.shared };
}

export function canAskOffice({ reason, action }: TodoRow): boolean {
  return reason.kind === 'rejected' || action?.kind === 'askOffice';
}

function questionOf(row: TodoRow, t: Texts): string {
  const { reason, document } = row;
  const words = t.office.document;
  const name = nameOfRow(row, t);
  if (reason.kind === 'rejected') return words.rejected(name);
  if (reason.kind === 'endsTooSoon') return words.endsTooSoon(name, formatDate(reason.on, t));
  if (reason.kind === 'waiting' && reason.review) return words.overdue(name, formatDate(reason.review.sentOn, t));
  const opensOn = document?.actions.renewalOpensOn;
  return opensOn ? words.opensTooLate(name, formatDate(opensOn, t)) : words.other(name);
}

/** Names and dates only. No document number is in it, so none can reach a link. */
export function officeQuestion(row: TodoRow, sender: Sender, t: Texts): OfficeMessage {
  const words = t.office.document;
  const expiry = row.document && expiryInForce(row.document);
  const inForce = expiry && words[expiry < row.today ? 'ended' : 'ends'](formatDate(expiry, t));
  return letterOf(words.subject, [[questionOf(row, t), inForce]], sender, t);
}
