import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { ListedRow } from '@/lib/table/row-order';
import { useTexts } from '../data/use-texts';
import { GroupHeading, TodoRow, TodoRows } from '../todo/todo-row';
import type { Column, LayoutProps, RowProps } from './column';
import classes from './data-table.module.css';
import { useRowDrag } from './row-drag';

export function RowList<Row extends ListedRow>({ label, groups, ...rowProps }: LayoutProps<Row>): ReactNode {
  return (
    <section aria-label={label}>
      {groups.map(({ key, heading, rows }) => (
        <Fragment key={key}>
          <GroupHeading>{heading ?? label}</GroupHeading>
          <TodoRows>
            {rows.map((row) => (
              <ListRow key={row.id} row={row} {...rowProps} />
            ))}
          </TodoRows>
        </Fragment>
      ))}
    </section>
  );
}

function ListRow<Row extends ListedRow>({ row, columns, folding, ...parts }: RowProps<Row>): ReactNode {
  const t = useTexts();
  const name = parts.nameOf(row);
  const drag = useRowDrag(row.id, name);
  const folds = parts.folds?.(row) ?? false;
  const open = !folds || folding.isOpen(row.id);
  const notes = parts.notesOf?.(row, open);
  const details = open ? detailsOf(row, columns) : [];
  return (
    <TodoRow
      id={row.id}
      link={Link}
      data-row={row.id}
      data-pinned={row.pinned || undefined}
      {...parts.headOf(row)}
      {...drag?.props}
      action={!drag && parts.actionOf?.(row)}
      menu={drag?.handle ?? parts.menuOf(row)}
      toggle={folds ? { label: t.table.details(name), open, onClick: () => folding.toggle(row.id) } : undefined}
    >
      {(details.length > 0 || notes) && (
        <>
          {notes}
          {details.length > 0 && <dl className={classes.details}>{details}</dl>}
        </>
      )}
    </TodoRow>
  );
}

function detailsOf<Row>(row: Row, columns: Column<Row>[]): ReactNode[] {
  return columns.flatMap(({ id, label, role, cell }) => {
    const value = role !== 'title' && cell(row, 'list');
    if (!value) return [];
    return (
      <div key={id}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    );
  });
}
