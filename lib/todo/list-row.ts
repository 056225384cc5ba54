import { isListed, stillHeld } from '../dossier/put-away';
import { hasArrived } from '../outbox/item';
import type { ListedRow } from '../table/row-order';
import type { CoreTexts } from '../texts/core';
import type { Group, TodoRow } from './row';

export type ListRow = TodoRow & ListedRow;

/** Work that only this computer has is never left on a later page. */
export function listRowOf(row: TodoRow): ListRow {
  return { ...row, standing: `${row.reason.kind} ${row.document?.validity ?? ''}`, pinned: row.work !== null };
}

/** Whether it shows with no filter and no search. */
export function isUsuallyShown({ document, work }: TodoRow): boolean {
  return !document || work !== null || isListed(document);
}

/** Counts the group's rows on all pages. */
export function describeGroup(group: Group, rows: TodoRow[], t: CoreTexts): string {
  return t.todo.heading(t.todo.groups[group], rows.filter((row) => row.group === group).length);
}

/** A missing requirement has nothing more to show. */
export function opens({ document, work }: TodoRow): boolean {
  return document !== null || work !== null;
}

/** Whether it has work that a shared computer would lose on closing. */
export function isAtRisk({ work }: TodoRow): boolean {
  return work !== null && work.kind !== 'damaged' && !(work.kind === 'item' && hasArrived(work.item));
}

/** A new hire's files may all be in the outbox still. */
export function canExport(rows: TodoRow[]): boolean {
  return rows.some(({ document, work }) => work?.kind === 'item' || (document && stillHeld([document]).length > 0));
}
