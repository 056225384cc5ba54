import { ROUTES } from '../navigation/routes';
import type { CoreTexts } from '../texts/core';
import { describeRow, type RowInWords } from './describe-row';
import { isAtRisk } from './list-row';
import type { TodoRow } from './row';

/** A popup is at most 600 px tall, and its button has to stay in sight. */
const MOST_ROWS = 3;

export interface PopupTodo {
  /** The search field's label. Null where there is no search. */
  find: string | null;
  /** Null with no document on file and nothing to do, which is too little to say that all is well. */
  heading: string | null;
  isClear: boolean;
  route: string;
  rows: RowInWords[];
  /** How much is with the office, and how much of that has yet to leave this computer. */
  rest: string | null;
  caution: string | null;
}

/** Anyone at a shared computer can open the popup, so it names no document there. */
export function popupTodo(rows: TodoRow[], shared: boolean, t: CoreTexts): PopupTodo {
  const { heading, groups, nothingToDo, unsent, find } = t.todo;
  const toDo = rows.filter(({ group }) => group === 'toDo');
  const withOffice = rows.filter(({ group }) => group === 'withOffice');
  const stillHere = withOffice.filter(isAtRisk).length;
  const rest = heading(groups.withOffice, withOffice.length) + (stillHere > 0 ? ` (${unsent(stillHere)})` : '');
  const hasDocuments = rows.some(({ document }) => document);
  const calm = hasDocuments ? nothingToDo : null;
  return {
    find: !shared && hasDocuments ? find.label : null,
    heading: toDo.length > 0 ? heading(groups.toDo, toDo.length) : calm,
    isClear: toDo.length === 0,
    route: ROUTES.needsYou,
    rows: shared ? [] : toDo.slice(0, MOST_ROWS).map((row) => describeRow(row, t)),
    rest: withOffice.length > 0 ? rest : null,
    caution: shared && rows.some(isAtRisk) ? t.outbox.keepOpen : null,
  };
}
