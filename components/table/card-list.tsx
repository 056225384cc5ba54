import { IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useId } from 'react';
import { useTexts } from '../data/use-texts';
import { useIsFirstFrame } from '../surface/first-frame';
import { useSortableItem } from '../ui/sortable-list';
import classes from './card-list.module.css';
import type { Column, Folding, Identified, LayoutProps, RowProps } from './column';

/** About as many as a panel shows without scrolling. */
const FIRST_CARDS = 7;

interface Foldable {
  /** Without it, every card shows all that it has. */
  folding?: Folding;
}

export function CardList<Row extends Identified>({ label, rows, ...rowProps }: LayoutProps<Row> & Foldable): ReactNode {
  const shown = useIsFirstFrame() ? rows.slice(0, FIRST_CARDS) : rows;
  return (
    <ul className={classes.list} aria-label={label}>
      {shown.map((row) => (
        <RowCard key={row.id} row={row} {...rowProps} />
      ))}
    </ul>
  );
}

function RowCard<Row extends Identified>({ row, columns, folding, ...parts }: RowProps<Row> & Foldable): ReactNode {
  const t = useTexts();
  const toggleId = useId();
  const name = parts.nameOf(row);
  const { props, handle } = useSortableItem(row.id, name);
  const open = folding?.isOpen(row.id) ?? true;
  // A closed card must go by something, whichever columns are hidden.
  const title = columns.find(({ onCard }) => onCard === 'title') ?? columns.find(({ alwaysShown }) => alwaysShown);
  const badges = columns
    .filter(({ onCard, brief }) => onCard === 'badge' && (open || brief))
    .map(({ id, label, cell, brief = cell }) => (
      <span key={id} data-column={id}>
        <span className={classes.unseen}>{label}: </span>
        {open ? cell(row) : brief(row)}
      </span>
    ));
  return (
    <li className={classes.card} {...props}>
      {folding && (
        <button
          id={toggleId}
          type="button"
          className={classes.toggle}
          aria-label={t.table.details(name)}
          aria-expanded={open}
          onClick={() => folding.toggle(row.id)}
        >
          <IconChevronRight size={15} aria-hidden />
        </button>
      )}
      {title && <h2 className={classes.title}>{title.cell(row)}</h2>}
      <div className={classes.standing} data-dense>
        {folding ? (
          // As the toggle's label, the whole line opens the card.
          <label htmlFor={toggleId} className={classes.badges}>
            {badges}
          </label>
        ) : (
          <div className={classes.badges}>{badges}</div>
        )}
        {parts.nextStepOf?.(row)}
      </div>
      <div className={classes.mark}>{parts.markOf?.(row)}</div>
      <div className={classes.tools}>
        {parts.actionsOf(row)}
        {handle}
      </div>
      {open && <Details row={row} columns={columns.filter((other) => other.onCard === 'detail' && other !== title)} />}
    </li>
  );
}

function Details<Row>({ row, columns }: { row: Row; columns: Column<Row>[] }): ReactNode {
  if (columns.length === 0) return null;
  return (
    <dl className={classes.details}>
      {columns.map(({ id, label, cell }) => (
        <div key={id} data-column={id}>
          <dt>{label}</dt>
          <dd>{cell(row)}</dd>
        </div>
      ))}
    </dl>
  );
}
