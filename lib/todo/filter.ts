import { CARDS } from '../documents/document';
import { cardOf } from '../documents/standing';
import { searchFor } from '../dossier/search';
import { fold } from '../input/search';
import { numberOf } from '../outbox/item';
import { crewMatcherFor } from '../pick-lists/crew-search';
import { otherDocumentNames } from '../pick-lists/kinds';
import type { Texts } from '../texts/catalogue';
import { describeRow } from './describe-row';
import { isUsuallyShown } from './list-row';
import type { TodoRow } from './row';

/** As they are written in the dashboard's address. */
export const STATUS_FILTERS = [...CARDS, 'needs-you', 'put-away'] as const;
export type StatusFilter = (typeof STATUS_FILTERS)[number];

interface Narrowing {
  status: StatusFilter | null;
  /** The id of the one row to show. */
  only: string | null;
  search: string;
}

function hasStatus({ document, group }: TodoRow, status: StatusFilter): boolean {
  if (status === 'needs-you') return group === 'toDo';
  return document !== null && (status === 'put-away' ? document.putAway : cardOf(document.validity) === status);
}

function searchRows(search: string, t: Texts): (row: TodoRow) => boolean {
  const isFound = searchFor(search, t);
  const matches = crewMatcherFor(search);
  return (row) => {
    const { document, work } = row;
    if (document) return isFound(document);
    const { name, phrase } = describeRow(row, t);
    const number = work?.kind === 'item' ? numberOf(work.item.work) : work?.kind === 'form' && work.form.entries.number;
    return matches(fold([name, phrase, number || ''].join('\n')), otherDocumentNames(name));
  };
}

/** A search finds what has been put away too. */
export function filterFor({ status, only, search }: Narrowing, t: Texts): (row: TodoRow) => boolean {
  const isFound = search.trim() ? searchRows(search, t) : null;
  if (!only && !status) return isFound ?? isUsuallyShown;
  return (row) => (only ? row.id === only : status !== null && hasStatus(row, status)) && (isFound?.(row) ?? true);
}

export function describeFilter(filter: StatusFilter, t: Texts): string {
  const { putAway, status } = t.documents;
  if (filter === 'needs-you') return t.todo.groups.toDo;
  return filter === 'put-away' ? putAway.status : status[filter];
}
