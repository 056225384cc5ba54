// The assumptions that the document list settles by itself.
import { CARDS, type Card, knownExpiryStatus, type ListedDocument } from '@/lib/documents/document';
import { cardOf } from '@/lib/documents/standing';
import type { Judgement } from '@/lib/server-check/result';
import type { DocumentList } from '../api/wire-documents';
import { hasCardCounts, rowCountOf } from '../api/wire-evidence';
import { failed, PASSED, untold } from './judgement';

export function judgeRowIds({ documents }: DocumentList, body: unknown): Judgement {
  if (rowCountOf(body) === 0) return untold('noDocuments');
  return documents.length === rowCountOf(body) ? PASSED : failed('rowsLeftOut');
}

export function judgeCatalogueIds({ documents }: DocumentList): Judgement {
  if (documents.length === 0) return untold('noDocuments');
  return documents.every(({ typeId }) => typeId !== undefined) ? PASSED : failed('noCatalogueIds');
}

function cardOfRow({ latest }: ListedDocument): Card | null {
  const status = latest?.verification === 'verified' ? knownExpiryStatus(latest.expiryStatus) : undefined;
  return status ? cardOf(status) : null;
}

/** Each card has at least its Verified rows, and whatever else is counted can be put down to the other rows. */
export function judgeCardCounts({ documents, serverCounts }: DocumentList, body: unknown): Judgement {
  if (documents.length === 0) return untold('noDocuments');
  const cards = documents.map(cardOfRow);
  if (!hasCardCounts(body) || cards.every((card) => card === null)) return untold('nothingToJudge');
  const hasItsRows = CARDS.every((card) => serverCounts[card] >= cards.filter((other) => other === card).length);
  const total = CARDS.reduce((sum, card) => sum + serverCounts[card], 0);
  return hasItsRows && total <= documents.length ? PASSED : failed('countsDiffer');
}
