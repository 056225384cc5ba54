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
import { inDraggedOrder, type ListedRow, withMoved, withPinned } from '@/lib/table/row-order';
import { DEFAULT_PREFERENCES, type TableName, type TablePreferences, tablePreferenceItems } from '@/lib/table/stored';
import { usePreference } from '../data/use-preference';
import { useOwner } from '../session/use-owner';
import type { Column, Folding, TableColumn } from './column';

const features = tableFeatures({
  columnVisibilityFeature,
  rowSortingFeature,
  rowPaginationFeature,
  sortedRowModel: createSortedRowModel(),
  paginatedRowModel: createPaginatedRowModel(),
});

/** Made at the first sort, since it loads the language's data. */
let collator: Intl.Collator | undefined;

function compare(a: unknown, b: unknown): number {
  collator ??= new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
  return typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
}

export interface TableView {
  sorting: SortingState;
  /** The page holds only for the filter, sort and page size that `view` spells out. */
  page: { view: string; index: number };
  /** By row, those that the user has opened or closed. */
  opened: Record<string, boolean>;
}

export const FIRST_VIEW: TableView = { sorting: [], page: { view: '', index: 0 }, opened: {} };

interface DataTableSource<Row> {
  name: TableName;
  /** In the order that holds until the user sorts or drags. Undefined while they load. */
  rows: Row[] | undefined;
  columns: Column<Row>[];
  /** A new filter goes back to the first page, while new rows do not. */
  filter?: { key: string; test(row: Row): boolean };
  /** Holds the sort, the page and the open rows while the table is off screen. */
  memory?: RefObject<TableView>;
}

export interface DataTableState<Row> {
  columns: TableColumn<Row>[];
  loading: boolean;
  /** There are no rows, whatever the filter. */
  isEmpty: boolean;
  /** As filtered and ordered, over all pages. */
  rows: Row[];
  pageRows: Row[];
  pageSize: TablePreferences['pageSize'];
  pageIndex: number;
  pageCount: number;
  folding: Folding;
  reordering: boolean;
  /** One step back at a time: a sort lies over the dragged order, and clearing it must not cost that. */
  undo: 'clearSort' | 'resetOrder' | null;
  setReordering(reordering: boolean): void;
  setPageSize(size: TablePreferences['pageSize']): void;
  goToPage(index: number): void;
  move(id: string, toPlaceOf: string): void;
  clearSort(): void;
  resetOrder(): void;
}

/** One state behind both layouts, the table and the list. */
export function useDataTable<Row extends ListedRow>(source: DataTableSource<Row>): DataTableState<Row> {
  const { name, rows, columns, filter, memory } = source;
  const [preferences, changePreferences] = usePreference(tablePreferenceItems[name](useOwner()));
  const { order, placedAs, hidden, pageSize } = preferences ?? DEFAULT_PREFERENCES;
  const all = useMemo(() => inDraggedOrder(rows ?? [], { order, placedAs }), [rows, order, placedAs]);
  const shown = useMemo(() => (filter ? all.filter(filter.test) : all), [all, filter]);
  const [reordering, setReordering] = useState(false);

  const left = memory?.current ?? FIRST_VIEW;
  const [sorting, setSorting] = useState(left.sorting);
  const isSorted = sorting.length > 0;
  const data = useMemo(() => (isSorted ? shown : shown.filter(({ pinned }) => !pinned)), [shown, isSorted]);
  const view = JSON.stringify([filter?.key, sorting, pageSize]);
  const [page, setPage] = useState(left.page);
  if (page.view !== view) setPage({ view, index: 0 });
  const [opened, setOpened] = useState(left.opened);
  // A search that leaves one row was for that row, and perhaps for something that only shows inside it.
  const isOpen = (id: string): boolean => opened[id] ?? shown.length === 1;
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
    onSortingChange: (updater) =>
      startTransition(() => {
        setSorting(updater);
        setReordering(false);
      }),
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
  const ownIds = new Set(all.map(({ id }) => id));
  const othersOrder = order.filter((id) => !ownIds.has(id));
  const paged = table.getRowModel().rows.map((row) => row.original);

  return {
    loading: !rows || !preferences,
    isEmpty: all.length === 0,
    rows: isSorted ? table.getSortedRowModel().rows.map((row) => row.original) : shown,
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
    pageRows: isSorted || pageIndex > 0 ? paged : withPinned(paged, shown),
    pageSize,
    pageIndex,
    pageCount,
    folding: { isOpen, toggle: (id) => setOpened((others) => ({ ...others, [id]: !isOpen(id) })) },
    reordering,
    undo: isSorted ? 'clearSort' : othersOrder.length < order.length ? 'resetOrder' : null,
    setReordering(on) {
      setReordering(on);
      if (on && isSorted) setSorting([]);
    },
    setPageSize: (size) => changePreferences({ pageSize: size }),
    goToPage: (index) => startTransition(() => setPage({ view, index })),
    move: (id, toPlaceOf) => changePreferences(withMoved({ order, placedAs }, { all, shown }, id, toPlaceOf)),
    clearSort: () => setSorting([]),
    resetOrder: () => changePreferences({ order: othersOrder }),
  };
}

function definitionOf<Row extends ListedRow>(column: Column<Row>): ColumnDef<typeof features, Row> {
  return {
    id: column.id,
    accessorFn: (row) => column.sortValue(row) ?? undefined,
    sortFn: (a, b, id) => compare(a.getValue(id), b.getValue(id)),
    sortUndefined: 'last',
    sortDescFirst: false,
    enableHiding: !column.alwaysShown,
  };
}
