import { Skeleton, Stack, VisuallyHidden } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { inGroups, type ListedRow } from '@/lib/table/row-order';
import { useLoaded } from '../data/use-loaded';
import { useTexts } from '../data/use-texts';
import { ListTools } from '../todo/todo-row';
import { useIsWide } from '../ui/use-is-wide';
import type { RowGroup, RowParts } from './column';
import classes from './data-table.module.css';
import { Pager } from './pager';
import { RowDragContext } from './row-drag';
import { RowList } from './row-list';
import type { DataTableState } from './use-data-table';
import { useFocusInList } from './use-focus-in-list';
import { WideTable } from './wide-table';

const loadDragging = () => import('../ui/sortable-list');

interface DataTableProps<Row extends ListedRow> extends RowParts<Row> {
  table: DataTableState<Row>;
  label: string;
  headingOf?(group: Row['group']): string;
  /** They share the line of the list's first heading. The table has no such line. */
  tools?: ReactNode;
}

/** A table from 768 px up, and below that a list with the same abilities. */
export function DataTable<Row extends ListedRow>(props: DataTableProps<Row>): ReactNode {
  const { table, headingOf, tools, ...parts } = props;
  const t = useTexts();
  const wide = useIsWide();
  const frame = useRef<HTMLDivElement>(null);
  const keepFocus = useFocusInList(frame);
  const dragging = useLoaded(loadDragging, table.reordering);
  if (table.loading) return <Skeletons />;

  function turnPage(index: number): void {
    table.goToPage(index);
    // A page can be several screens long, and is read from its start.
    frame.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView();
  }

  const sortedBy = table.columns.find(({ sorted }) => sorted);
  const groups: RowGroup<Row>[] = sortedBy
    ? [{ key: '', heading: wide ? null : t.table.sortedBy(sortedBy.label), rows: table.pageRows }]
    : inGroups(table.pageRows).map(([group, rows]) => ({
        key: group ?? '',
        heading: headingOf?.(group) ?? null,
        rows,
      }));
  const Layout = wide ? WideTable : RowList;
  const columns = table.columns.filter(({ shown }) => shown);
  const rows = <Layout {...parts} columns={columns} groups={groups} folding={table.folding} />;

  return (
    <div ref={frame} tabIndex={-1} className={classes.frame} {...keepFocus}>
      {!wide && <ListTools>{tools}</ListTools>}
      {table.pageRows.length === 0 ? (
        <div className={classes.empty} role="status">
          {table.isEmpty ? t.table.noData : t.table.noResults}
        </div>
      ) : table.reordering && dragging ? (
        <dragging.SortableList items={table.pageRows} nameOf={parts.nameOf} onMove={table.move}>
          <RowDragContext value={dragging.useSortableItem}>{rows}</RowDragContext>
        </dragging.SortableList>
      ) : (
        rows
      )}
      <Pager table={table} onPage={turnPage} />
    </div>
  );
}

function Skeletons(): ReactNode {
  return (
    <Stack gap={8} mt={8} role="status" aria-busy>
      <VisuallyHidden>{useTexts().app.loading}</VisuallyHidden>
      {[1, 2, 3, 4, 5].map((row) => (
        <Skeleton key={row} height={52} />
      ))}
    </Stack>
  );
}
