// From what was pasted or chosen to one table of voyages.
import { DELIMITERS, delimitedRows, isWorkbookName, type Sheet, workbookSheets } from '../../input/sheet-rows';
import type { Typed } from '../../input/typed';
import type { VoyageImportTexts } from '../../texts/voyage-import';
import { MOST_VOYAGES } from '../voyage';
import { findTable, type Table } from './find-table';
import { htmlTables } from './html-tables';

export interface Pasted {
  text: string;
  /** Empty if the clipboard had none. */
  html: string;
}

export interface Source extends Table {
  /** The other sheets or tables, each by its name or its first words. */
  others: string[];
}

const MOST_MEGABYTES = 5;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
/** Leaves room for the rest of a CV around the voyages. */
const MOST_ROWS = 2 * MOST_VOYAGES;
/** Cells can have several lines. Text with more than this is refused before it is parsed. */
const MOST_LINES = 5 * MOST_ROWS;

const isTooLong = ({ rows }: Sheet): boolean => rows.filter(({ cells }) => cells.some(Boolean)).length > MOST_ROWS;
const isUsed = ({ holds }: Table['columns'][number]): boolean => holds !== null;

function bestFirst({ table: a }: { table: Table }, { table: b }: { table: Table }): number {
  const used = (table: Table): number => table.columns.filter(isUsed).length;
  return b.score - a.score || used(b) - used(a) || b.rows.length - a.rows.length;
}

function checked(table: Table | undefined, others: string[], words: VoyageImportTexts): Typed<Source> {
  if (!table || table.rows.length === 0) return { problem: words.faults.noRows };
  if (table.rows.length > MOST_VOYAGES) return { problem: words.faults.tooMany(MOST_VOYAGES) };
  return { value: { ...table, others } };
}

function fromSheets(sheets: Sheet[], words: VoyageImportTexts): Typed<Source> {
  const [best] = sheets
    .filter((sheet) => !isTooLong(sheet))
    .map((sheet) => ({ sheet, table: findTable(sheet.rows) }))
    .sort(bestFirst);
  if (!best?.table.score && sheets.some(isTooLong)) return { problem: words.faults.tooMany(MOST_VOYAGES) };
  const others = sheets.flatMap((sheet) => {
    const firstWords = sheet.rows.flatMap(({ cells }) => cells).find((cell) => /\p{L}{3}/u.test(cell));
    return sheet === best?.sheet || !firstWords ? [] : sheet.name || firstWords;
  });
  return checked(best?.table, others, words);
}

/** The delimiter is the one that gives the best table. A title would mislead a guess from the first lines. */
function fromText(text: string, words: VoyageImportTexts): Typed<Source> {
  const lines = text.match(/^.*?[\p{L}\d]/gmu) ?? [];
  if (lines.length > MOST_LINES) return { problem: words.faults.tooMany(MOST_VOYAGES) };
  // What is copied from a PDF has only runs of spaces between its columns.
  const spaced = text.includes('\t') ? [] : [delimitedRows(text.replace(/ {2,}/g, '\t'), '\t')];
  const readings = [...DELIMITERS.map((delimiter) => delimitedRows(text, delimiter)), ...spaced];
  const [best] = readings
    .filter(({ rows }) => !isTooLong({ name: '', rows }))
    .map(({ rows, brokenRow }) => ({ brokenRow, table: findTable(rows) }))
    .sort(bestFirst);
  if (!best) return { problem: words.faults.tooMany(MOST_VOYAGES) };
  return best.brokenRow ? { problem: words.faults.quotes(best.brokenRow) } : checked(best.table, [], words);
}

export function readPasted({ text, html }: Pasted, words: VoyageImportTexts): Typed<Source> {
  if (text.length > MOST_BYTES) return { problem: words.faults.tooMany(MOST_VOYAGES) };
  const tables = html.length <= MOST_BYTES && /<table/i.test(html) ? htmlTables(html) : [];
  return tables.length > 0 ? fromSheets(tables, words) : fromText(text, words);
}

export async function readVoyageFile(file: File, words: VoyageImportTexts): Promise<Typed<Source>> {
  if (/\.(docx?|odt|rtf|pdf)$/i.test(file.name)) return { problem: words.faults.document };
  if (file.size > MOST_BYTES) return { problem: words.faults.tooLarge(MOST_MEGABYTES) };
  if (isWorkbookName(file.name)) {
    const sheets = await workbookSheets(file).catch(() => null);
    return sheets ? fromSheets(sheets, words) : { problem: words.faults.notSheet };
  }
  const text = await file.text();
  return text.includes('\0') ? { problem: words.faults.notSheet } : fromText(text, words);
}
