// From a spreadsheet to its cells, as text.
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { oneLine } from './one-line';
import { visibleText } from './visible';

export interface SheetRow {
  /** As Excel shows it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
}

export const DELIMITERS = ['\t', ';', ',', '|'];

function textOf(cell: unknown): string {
  // A date cell has no zone, and arrives as that time in UTC.
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  // An apostrophe or ="…" is how people keep Excel from changing a cell.
  return oneLine(visibleText(String(cell ?? ''))).replace(/^'|^="(.*)"$/, '$1');
}

export function rowsOf(data: unknown[][]): SheetRow[] {
  return data.map((cells, index) => ({ number: index + 1, cells: cells.map(textOf) }));
}

/** Also true of formats that cannot be read, so that they are not taken for text. */
export function isWorkbookName(fileName: string): boolean {
  return /\.(xls[xm]?|ods)$/i.test(fileName);
}

/** Rejects unless the file is an .xlsx. */
export async function workbookSheets(file: Blob): Promise<Sheet[]> {
  return (await readXlsxFile(file)).map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
}

/** `brokenRow` is the number of the first row whose quotation marks do not pair up. */
export function delimitedRows(text: string, delimiter: string): { rows: SheetRow[]; brokenRow?: number } {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
  return { rows: rowsOf(data), brokenRow: errors[0] && (errors[0].row ?? 0) + 1 };
}
