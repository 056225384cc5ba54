// The first frame draws these too, so nothing here may use a hook.
import { IconChevronRight, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import controls from '@/components/todo/row-controls.module.css';
import { TodoRow, TodoRows } from '@/components/todo/todo-row';
import type { RowInWords } from '@/lib/todo/describe-row';
import type { PopupTodo } from '@/lib/todo/popup-todo';
import classes from './popup.module.css';

interface Opening {
  onOpen?(route: string): void;
}

export function TodoSummary({ todo, onOpen }: Opening & { todo: PopupTodo }): ReactNode {
  const { heading, route, isClear, rows, rest, caution } = todo;
  return (
    <div className={classes.todo}>
      {heading && (
        <h2>
          {isClear ? (
            <span data-tone="green">
              <IconCircleCheck size={16} aria-hidden />
              {heading}
            </span>
          ) : (
            <button id="to-do" type="button" onClick={() => onOpen?.(route)}>
              {heading}
              <IconChevronRight size={14} aria-hidden />
            </button>
          )}
        </h2>
      )}
      {rows.length > 0 && (
        <TodoRows>
          {rows.map((row) => (
            <Row key={row.id} row={row} listRoute={route} onOpen={onOpen} />
          ))}
        </TodoRows>
      )}
      {rest && <p>{rest}</p>}
      {caution && <p>{caution}</p>}
    </div>
  );
}

/** What has no screen of its own is done in the panel's list. */
function Row({ row, listRoute, onOpen }: Opening & { row: RowInWords; listRoute: string }): ReactNode {
  const { id, name, route, action } = row;
  return (
    <TodoRow
      id={id}
      status={row}
      name={
        <button id={`name-${id}`} type="button" className={classes.name} onClick={() => onOpen?.(route ?? listRoute)}>
          <span className={classes.twoLines}>{name}</span>
        </button>
      }
      action={
        action && (
          <button
            id={`next-${id}`}
            type="button"
            className={controls.action}
            onClick={() => onOpen?.('route' in action ? action.route : listRoute)}
          >
            {action.label}
          </button>
        )
      }
    />
  );
}
