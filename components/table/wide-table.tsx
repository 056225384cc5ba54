import { Fragment, type ReactNode } from 'react';
import type { ListedRow } from '@/lib/table/row-order';
import { useTexts } from '../data/use-texts';
import { ToggleButton } from '../todo/todo-row';
import type { LayoutProps, RowProps } from './column';
import { useRowDrag } from './row-drag';
import { SortIcon } from './sort-icon';
import classes from './wide-table.module.css';

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

/** The columns that should show without scrolling, besides the name. Half of a date would read as another date. */
const FIRST_COLUMNS = ['category', 'number', 'issuedDate', 'expiryDate', 'status'];

/** Tells the style sheet where to pin the status, and how much room names have. Both vary with the language and the rows. */
function reportWidths(scroller: HTMLDivElement): () => void {
  const headings = [...scroller.querySelectorAll('th')];
  const widthOf = (heading?: HTMLElement): number => heading?.getBoundingClientRect().width ?? 0;
  const observer = new ResizeObserver(() => {
    const actions = widthOf(headings.at(-1));
    const first = headings.filter(({ dataset }) => FIRST_COLUMNS.includes(dataset.heading ?? ''));
    const taken = first.reduce((sum, heading) => sum + widthOf(heading), actions);
    scroller.style.setProperty('--actions-width', `${actions}px`);
    // A frame later, since it changes the widths that are being observed.
    requestAnimationFrame(() => scroller.style.setProperty('--other-widths', `${Math.ceil(taken)}px`));
  });
  for (const heading of headings) observer.observe(heading, { box: 'border-box' });
  return () => observer.disconnect();
}

export function WideTable<Row extends ListedRow>({ label, groups, ...rowProps }: LayoutProps<Row>): ReactNode {
  const t = useTexts();
  return (
    // The key has the headings measured afresh when the columns change.
    <div key={rowProps.columns.map(({ id }) => id).join()} ref={reportWidths} className={classes.scroller}>
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {rowProps.columns.map(({ id, label, role, sorted, toggleSort }) => (
              <th
                key={id}
                scope="col"
                data-heading={id}
                data-role={role}
                aria-sort={sorted ? ARIA_SORT[sorted] : undefined}
              >
                <button type="button" className={classes.sort} onClick={toggleSort}>
                  {label}
                  <SortIcon sorted={sorted} />
                </button>
              </th>
            ))}
            <th scope="col" className={classes.actions}>
              <span className={classes.unseen}>{t.table.actions}</span>
            </th>
          </tr>
        </thead>
        {groups.map(({ key, heading, rows }) => (
          <Fragment key={key}>
            {heading && (
              <tbody>
                <tr>
                  <td colSpan={rowProps.columns.length + 1} className={classes.group}>
                    <h2>{heading}</h2>
                  </td>
                </tr>
              </tbody>
            )}
            {rows.map((row) => (
              <TableRow key={row.id} row={row} {...rowProps} />
            ))}
          </Fragment>
        ))}
      </table>
    </div>
  );
}

/** A body of its own, so that its notes are dragged along with it. */
function TableRow<Row extends ListedRow>({ row, columns, folding, ...parts }: RowProps<Row>): ReactNode {
  const t = useTexts();
  const name = parts.nameOf(row);
  const drag = useRowDrag(row.id, name);
  const open = folding.isOpen(row.id);
  const notes = parts.notesOf?.(row, open);
  return (
    <tbody className={classes.row} data-row={row.id} data-pinned={row.pinned || undefined} {...drag?.props}>
      <tr>
        {columns.map(({ id, cell, role }) => (
          <td key={id} data-column={id} data-role={role}>
            <div>{cell(row, 'table')}</div>
          </td>
        ))}
        <td className={classes.actions}>
          <div>
            {notes && (
              <ToggleButton
                id={row.id}
                toggle={{ label: t.table.details(name), open, onClick: () => folding.toggle(row.id) }}
              />
            )}
            {!drag && parts.actionOf?.(row)}
            {drag?.handle ?? parts.menuOf(row)}
          </div>
        </td>
      </tr>
      {notes && (
        <tr hidden={!open}>
          <td colSpan={columns.length + 1} className={classes.notes}>
            <div>{notes}</div>
          </td>
        </tr>
      )}
    </tbody>
  );
}
