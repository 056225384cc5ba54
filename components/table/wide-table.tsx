import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';
import { useSortableItem } from '../ui/sortable-list';
import type { Identified, LayoutProps, RowProps } from './column';
import { SortIcon } from './sort-icon';
import classes from './wide-table.module.css';

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

/** Tells the style sheet where to pin the status. The width varies with the font, the language and the rows. */
function reportActionsWidth(heading: HTMLTableCellElement): () => void {
  const scroller = heading.closest('div');
  const observer = new ResizeObserver(() =>
    scroller?.style.setProperty('--actions-width', `${heading.getBoundingClientRect().width}px`),
  );
  observer.observe(heading, { box: 'border-box' });
  return () => observer.disconnect();
}

export function WideTable<Row extends Identified>({ label, rows, ...rowProps }: LayoutProps<Row>): ReactNode {
  const t = useTexts();
  return (
    <div className={classes.scroller}>
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {rowProps.columns.map(({ id, label, onCard, sorted, toggleSort }) => (
              <th key={id} scope="col" data-role={onCard} aria-sort={sorted ? ARIA_SORT[sorted] : undefined}>
                <button type="button" className={classes.sort} onClick={toggleSort}>
                  {label}
                  <SortIcon sorted={sorted} />
                </button>
              </th>
            ))}
            <th ref={reportActionsWidth} scope="col" className={classes.actions}>
              <VisuallyHidden>{t.table.actions}</VisuallyHidden>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <TableRow key={row.id} row={row} {...rowProps} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function TableRow<Row extends Identified>({ row, columns, ...parts }: RowProps<Row>): ReactNode {
  const { props, handle } = useSortableItem(row.id, parts.nameOf(row));
  return (
    <tr {...props}>
      {columns.map(({ id, cell, onCard }, index) => (
        <td key={id} data-column={id} data-role={onCard}>
          {cell(row)}
          {index === 0 && parts.markOf?.(row)}
        </td>
      ))}
      <td className={classes.actions}>
        <div>
          {parts.nextStepOf?.(row)}
          {parts.actionsOf(row)}
          {handle}
        </div>
      </td>
    </tr>
  );
}
