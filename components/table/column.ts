import type { ReactNode } from 'react';
import type { RowStatus } from '../todo/status-phrase';

export interface Column<Row> {
  id: string;
  label: string;
  /** Null sorts last in both directions. */
  sortValue(row: Row): string | number | null;
  /** Null where the column does not apply to the row. */
  cell(row: Row, layout: 'list' | 'table'): ReactNode;
  /** A title heads a row of the list. A last column that is a status stays in view in the table. */
  role?: 'title' | 'status';
  alwaysShown?: boolean;
}

export interface TableColumn<Row> extends Column<Row> {
  shown: boolean;
  sorted: 'asc' | 'desc' | false;
  toggleShown(): void;
  toggleSort(): void;
}

export interface RowParts<Row> {
  /** Names a row for screen readers. */
  nameOf(row: Row): string;
  /** What a row of the list shows in place of its columns. */
  headOf(row: Row): { name: ReactNode; route?: string | null; status: RowStatus | null };
  /** The one action that is always in sight. */
  actionOf?(row: Row): ReactNode;
  menuOf(row: Row): ReactNode;
  /** Whether the row is closed until it is opened. Otherwise it shows all that it has. */
  folds?(row: Row): boolean;
  /** What an opened row has besides its columns. Null if there is nothing. */
  notesOf?(row: Row, open: boolean): ReactNode;
}

/** Which rows are open. */
export interface Folding {
  isOpen(id: string): boolean;
  toggle(id: string): void;
}

export interface RowGroup<Row> {
  key: string;
  heading: string | null;
  rows: Row[];
}

export interface LayoutProps<Row> extends RowParts<Row> {
  label: string;
  columns: TableColumn<Row>[];
  groups: RowGroup<Row>[];
  folding: Folding;
}

export type RowProps<Row> = Omit<LayoutProps<Row>, 'label' | 'groups'> & { row: Row };
