import type { Cell, CellObject } from 'write-excel-file/universal';
import type { CalendarDate } from '../dates/calendar-date';

export interface SheetColumn<Row> {
  heading: string;
  width: number;
  cell(row: Row): Cell;
}

/** The text format keeps a leading zero or `=` as it is, even after the cell is edited. */
export function textCell(text: string | null | undefined): CellObject | null {
  return text ? { type: String, value: text, format: '@', wrap: true, alignVertical: 'top' } : null;
}

/** A date with no time is parsed as midnight UTC, and the sheet counts its days in UTC too. */
export function dateCell(date: CalendarDate | null | undefined): CellObject | null {
  return date
    ? { type: Date, value: new Date(date), format: 'dd mmm yyyy', align: 'left', alignVertical: 'top' }
    : null;
}

export function numberCell(value: number | null): CellObject | null {
  return value === null ? null : { type: Number, value, format: '#,##0', align: 'left', alignVertical: 'top' };
}
