import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useIsFirstFrame } from '../surface/first-frame';
import { useSortableItem } from '../ui/sortable-list';
import classes from './card-list.module.css';
import type { Column, Identified, LayoutProps, RowProps } from './column';

/** About as many as a panel shows without scrolling. */
const FIRST_CARDS = 3;

export function CardList<Row extends Identified>({ label, rows, ...rowProps }: LayoutProps<Row>): ReactNode {
  const shown = useIsFirstFrame() ? rows.slice(0, FIRST_CARDS) : rows;
  return (
    <ul className={classes.list} aria-label={label}>
      {shown.map((row) => (
        <RowCard key={row.id} row={row} {...rowProps} />
      ))}
    </ul>
  );
}

function RowCard<Row extends Identified>({ row, columns, nameOf, actionsOf }: RowProps<Row>): ReactNode {
  const { props, handle } = useSortableItem(row.id, nameOf(row));
  const placed = (place: Column<Row>['onCard']): Column<Row>[] => columns.filter(({ onCard }) => onCard === place);
  return (
    <li className={classes.card} {...props}>
      <div className={classes.top}>
        <div className={classes.names}>
          {placed('title').map(({ id, cell }) => (
            <h2 key={id}>{cell(row)}</h2>
          ))}
          {placed('subtitle').map(({ id, cell }) => (
            <p key={id}>{cell(row)}</p>
          ))}
        </div>
        {actionsOf(row)}
        {handle}
      </div>
      <div className={classes.badges}>
        {placed('badge').map(({ id, label, cell }) => (
          <div key={id} data-column={id}>
            <VisuallyHidden>{label}: </VisuallyHidden>
            {cell(row)}
          </div>
        ))}
      </div>
      {placed('detail').length > 0 && (
        <dl className={classes.details}>
          {placed('detail').map(({ id, label, cell }) => (
            <div key={id} data-column={id}>
              <dt>{label}</dt>
              <dd>{cell(row)}</dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}
