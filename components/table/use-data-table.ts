import { arrayMove } from '@dnd-kit/sortable';
import {
  type ColumnDef,
  columnVisibilityFeature,
  createPaginatedRowModel,
  createSortedRowModel,
  functionalUpdate,
  rowPaginationFeature,
  rowSortingFeature,
  type SortingState,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { type RefObject, startTransition, useEffect, useMemo, useState } from 'react';
import { inDraggedOrder, withShownOrder } from '@/lib/table/row-order';
import type { TablePreferences } from '@/lib/table/stored';
import type { Column, Folding, Identified, TableColumn } from './column';

const features = tableFeatures({
  columnVisibilityFeature,
  rowSortingFeature,
  rowPaginationFeature,
  sortedRowModel: createSortedRowModel(),
  paginatedRowModel: createPaginatedRowModel(),
});

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

function compare(a: unknown, b: unknown): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
}

export interface TableView {
  sorting: SortingState;
  /** The page holds only for the filter, sort and page size that `view` spells out. */
  page: { view: string; index: number };
  /** By row, the cards that the user has opened or closed. */
  opened: Record<string, boolean>;
}

export const FIRST_VIEW: TableView = { sorting: [], page: { view: '', index: 0 }, opened: {} };

export interface DataTableSource<Row> {
  /** In the order that holds until the user sorts or drags. */
  rows: Row[];
  columns: Column<Row>[];
  /** A new filter goes back to the first page, while new rows do not. */
  filter?: { key: string; test(row: Row): boolean };
  /** Holds the sort, the page and the open cards while the table is off screen. */
  memory?: RefObject<TableView>;
  preferences: TablePreferences;
  changePreferences(change: Partial<TablePreferences>): void;
}

export interface DataTableState<Row> {
  columns: TableColumn<Row>[];
  pageRows: Row[];
  pageIndex: number;
  pageCount: number;
  folding: Folding;
  isSorted: boolean;
  isDragged: boolean;
  goToPage(index: number): void;
  move(id: string, toPlaceOf: string): void;
  clearSort(): void;
  resetOrder(): void;
}

/** One state behind both layouts, the table and the list of cards. */
export function useDataTable<Row extends Identified>(source: DataTableSource<Row>): DataTableState<Row> {
  const { rows, columns, filter, memory, preferences, changePreferences } = source;
  const { order, hidden, pageSize } = preferences;
  const ordered = useMemo(() => inDraggedOrder(rows, order), [rows, order]);
  const data = useMemo(() => (filter ? ordered.filter(filter.test) : ordered), [ordered, filter]);

  const left = memory?.current ?? FIRST_VIEW;
  const [sorting, setSorting] = useState(left.sorting);
  const view = JSON.stringify([filter?.key, sorting, pageSize]);
  const [page, setPage] = useState(left.page);
  if (page.view !== view) setPage({ view, index: 0 });
  const [opened, setOpened] = useState(left.opened);
  // A search that leaves one row was for that row, and perhaps for something that only shows inside it.
  const isOpen = (id: string): boolean => opened[id] ?? data.length === 1;
  useEffect(() => {
    if (memory) memory.current = { sorting, page, opened };
  }, [memory, sorting, page, opened]);
  const pageCount = Math.max(1, Math.ceil(data.length / pageSize));
  const pageIndex = Math.min(page.index, pageCount - 1);

  const table = useTable({
    features,
    data,
    columns: useMemo(() => columns.map(definitionOf), [columns]),
    getRowId: (row) => row.id,
    autoResetPageIndex: false,
    enableMultiSort: false,
    // New rows are drawn in slices, here and for a new page, so that the panel keeps answering.
    onSortingChange: (updater) => startTransition(() => setSorting(updater)),
    state: {
      sorting,
      pagination: useMemo(() => ({ pageIndex, pageSize }), [pageIndex, pageSize]),
      columnVisibility: useMemo(() => Object.fromEntries(hidden.map((id) => [id, false])), [hidden]),
    },
    onColumnVisibilityChange: (updater) => {
      const visibility = functionalUpdate(updater, Object.fromEntries(hidden.map((id) => [id, false])));
      changePreferences({ hidden: Object.keys(visibility).filter((id) => !visibility[id]) });
    },
  });

  // One stored order serves every document's history, so the places of other rows are kept.
  const ownIds = new Set(rows.map(({ id }) => id));
  const othersOrder = order.filter((id) => !ownIds.has(id));

  return {
    columns: columns.map((column) => {
      const state = table.getColumn(column.id);
      return {
        ...column,
        shown: column.alwaysShown || (state?.getIsVisible() ?? true),
        sorted: state?.getIsSorted() ?? false,
        toggleShown: () => state?.toggleVisibility(),
        toggleSort: () => state?.toggleSorting(),
      };
    }),
    pageRows: table.getRowModel().rows.map((row) => row.original),
    pageIndex,
    pageCount,
    folding: { isOpen, toggle: (id) => setOpened((others) => ({ ...others, [id]: !isOpen(id) })) },
    isSorted: sorting.length > 0,
    isDragged: othersOrder.length < order.length,
    goToPage: (index) => startTransition(() => setPage({ view, index })),
    move(id, toPlaceOf) {
      const shown = table.getSortedRowModel().rows.map((row) => row.id);
      const moved = arrayMove(shown, shown.indexOf(id), shown.indexOf(toPlaceOf));
      changePreferences({
        order: [
          ...withShownOrder(
            ordered.map((row) => row.id),
            moved,
          ),
          ...othersOrder,
        ],
      });
      // What was on screen becomes the user's own order, on the same page.
      setSorting([]);
      setPage({ view: JSON.stringify([filter?.key, [], pageSize]), index: pageIndex });
    },
    clearSort: () => setSorting([]),
    resetOrder: () => changePreferences({ order: othersOrder }),
  };
}

function definitionOf<Row extends Identified>(column: Column<Row>): ColumnDef<typeof features, Row> {
  return {
    id: column.id,
    accessorFn: (row) => column.sortValue(row) ?? undefined,
    sortFn: (a, b, id) => compare(a.getValue(id), b.getValue(id)),
    sortUndefined: 'last',
    sortDescFirst: false,
    enableHiding: !column.alwaysShown,
  };
}
