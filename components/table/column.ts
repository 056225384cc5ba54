import type { ReactNode } from 'react';

export interface Identified {
  id: string;
}

export interface Column<Row> {
  id: string;
  label: string;
  /** Null sorts last in both directions. */
  sortValue(row: Row): string | number | null;
  cell(row: Row): ReactNode;
  /** Where the value goes when rows are shown as cards. */
  onCard: 'title' | 'badge' | 'detail';
  /** What a closed card shows of a badge. One that has none waits until the card is opened. */
  brief?(row: Row): ReactNode;
  alwaysShown?: boolean;
}

export interface RowParts<Row> {
  /** Names a row for screen readers. */
  nameOf(row: Row): string;
  actionsOf(row: Row): ReactNode;
  /** The one action that is always in sight. */
  nextStepOf?(row: Row): ReactNode;
  /** Shown whichever columns are hidden. */
  markOf?(row: Row): ReactNode;
}

/** Which cards are open. */
export interface Folding {
  isOpen(id: string): boolean;
  toggle(id: string): void;
}

export interface TableColumn<Row> extends Column<Row> {
  shown: boolean;
  sorted: 'asc' | 'desc' | false;
  toggleShown(): void;
  toggleSort(): void;
}

export interface LayoutProps<Row> extends RowParts<Row> {
  label: string;
  columns: TableColumn<Row>[];
  rows: Row[];
}

export interface RowProps<Row> extends RowParts<Row> {
  columns: TableColumn<Row>[];
  row: Row;
}
