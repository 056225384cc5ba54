// A CV as words, ready to be set on pages. What it leaves out is not in here at all.
import type { CalendarDate } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import { en } from '../texts/catalogue';

export interface CvColumn {
  heading: string;
  look?: 'strong' | 'quiet';
  /** Never broken over two lines. */
  isWhole?: boolean;
  isRightAligned?: boolean;
}

export interface CvRow {
  /** One for each column. */
  cells: string[];
  /** Below the first cell, in a colour that stands out. */
  warning?: string;
  /** Stands above the first row of each group. */
  group?: string;
}

export interface CvTable {
  columns: CvColumn[];
  rows: CvRow[];
}

export interface CvSection {
  title: string;
  /** At the other end of the title's line. */
  aside?: string;
  /** Side by side. */
  tables: CvTable[];
  note?: string;
}

export interface Cv {
  /** With no name, the page is headed by its title. */
  holder: string | null;
  rank: string;
  availability: string;
  contacts: string[];
  /** A JPEG. */
  photo: Blob | null;
  sections: CvSection[];
  /** For the file's title and its bookmark. */
  title: string;
  foot: string;
}

/** As "03 Jan 2027", which fits a table and reads the same in every country. */
export function tableDate(date: CalendarDate): string {
  return formatDate(date, en).replace(/(\p{L}{3})\p{L}+/u, '$1');
}

/** A column that no row fills is left out. */
export function tableOf(columns: CvColumn[], rows: CvRow[]): CvTable {
  const isFilled = (_: unknown, index: number): boolean => rows.some(({ cells }) => cells[index]);
  return {
    columns: columns.filter(isFilled),
    rows: rows.map((row) => ({ ...row, cells: row.cells.filter(isFilled) })),
  };
}
