import type { CoreTexts } from '../texts/core';
import { describeRow, type RowInWords } from './describe-row';
import type { TodoRow } from './row';

const MOST_ROWS = 3;

export interface PopupTodo {
  /** Null when there is nothing to do. */
  heading: string | null;
  /** How much is with the office, or else that there is nothing to do. */
  rest: string | null;
  rows: RowInWords[];
}

/** Anyone at a shared computer can open the popup, so it names no document there. */
export function popupTodo(rows: TodoRow[], shared: boolean, t: CoreTexts): PopupTodo {
  const { heading, groups, nothingToDo } = t.todo;
  const toDo = rows.filter(({ group }) => group === 'toDo');
  const withOffice = rows.filter(({ group }) => group === 'withOffice');
  const calm = toDo.length === 0 ? nothingToDo : null;
  return {
    heading: toDo.length > 0 ? heading(groups.toDo, toDo.length) : null,
    rest: withOffice.length > 0 ? heading(groups.withOffice, withOffice.length) : calm,
    rows: shared ? [] : toDo.slice(0, MOST_ROWS).map((row) => describeRow(row, t)),
  };
}
