// Finds the voyages among a sheet's titles, headings, totals and other tables.
import type { SheetRow } from '../../input/sheet-rows';
import { plainWords } from '../../pick-lists/kinds';
import { type Grid, gridUnder, proposeColumns } from './columns';
import { isOtherHeading, meaningOf, partsOfHeading } from './headings';
import { isBlank } from './values';
import { datesInPeriod, isDate } from './written-dates';

export interface Table extends Grid {
  /** How many kinds of column the headings name. With none, the columns are a proposal. */
  score: number;
  leftOut: SheetRow[];
}

const MOST_COLUMNS = 60;

const filled = ({ cells }: SheetRow): string[] => cells.filter((cell) => !isBlank(cell));
const hasDate = ({ cells }: SheetRow): boolean => cells.some((cell) => datesInPeriod(cell).some(isDate));
const hasYear = ({ cells }: SheetRow): boolean => cells.some((cell) => /\d\d/.test(cell));
const wordsOf = (row: SheetRow): string => row.cells.map(plainWords).join('|').replace(/\|+$/, '');

/** Zero unless they name enough to be headings, since a ship's row can have a word such as "Company" in it. */
function scoreOf(headings: string[]): number {
  const kinds = new Set(headings.flatMap(partsOfHeading).flatMap((heading) => meaningOf(heading) ?? []));
  const hasDates = kinds.has('signOn') || kinds.has('period');
  return kinds.size >= 3 || (kinds.size === 2 && (hasDates || kinds.has('rank'))) ? kinds.size : 0;
}

/** A merged cell has its text in its first column only, and heads the second line's cells to its right as well. */
function joinLines(upper: string[], lower: string[]): string[] {
  let above = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const [top = '', bottom = ''] = [upper[index], lower[index]];
    if (!bottom || bottom === top) {
      above = '';
      return top;
    }
    above = top || above;
    const both = `${above} ${bottom}`.trim();
    const own = meaningOf(bottom);
    // "DWT" under "GRT / DWT" is clear by itself, but "Type" under "Engine" is not the ship's.
    return own !== undefined && own !== 'shipType' && meaningOf(both) !== own ? bottom : both;
  });
}

interface Header {
  lines: SheetRow[];
  headings: string[];
  score: number;
}

function findHeader(rows: SheetRow[]): Header | undefined {
  const headers = rows.flatMap((row, index): Header[] => {
    if (hasYear(row) || filled(row).length < 2) return [];
    const single = { lines: [row], headings: row.cells, score: scoreOf(row.cells) };
    const next = rows[index + 1];
    if (!next || hasYear(next)) return [single];
    const headings = joinLines(row.cells, next.cells);
    const isSecondLine = filled(next).filter((cell) => meaningOf(cell) !== undefined).length >= 2;
    const double = { lines: [row, next], headings, score: scoreOf(headings) };
    // A line that adds nothing to the one below it, and is no heading itself, is a title.
    const isFirstLine = single.score > 0 || double.score > scoreOf(next.cells);
    return [isFirstLine && isSecondLine && double.score >= single.score ? double : single];
  });
  return headers.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}

function startsOtherTable(row: SheetRow): boolean {
  return !hasYear(row) && filled(row).length >= 2 && (scoreOf(row.cells) > 0 || row.cells.some(isOtherHeading));
}

/** Not a total, a caption, or a form's numbered line that was never filled in. */
function mayBeVoyage(row: SheetRow): boolean {
  const cells = filled(row).filter((cell) => !/^\(?\d{1,3}[.)]?$/.test(cell));
  const isTotal = cells.some((cell) => /^((grand |sub ?)?total|jumlah)\b/i.test(cell));
  return new Set(cells).size >= 2 && (!isTotal || hasDate(row));
}

function rowsUnder({ lines }: Header, rows: SheetRow[]): { body: SheetRow[]; leftOut: SheetRow[] } {
  const headerWords = lines.map(wordsOf);
  const body: SheetRow[] = [];
  const leftOut: SheetRow[] = [];
  let isInside = false;
  for (const row of rows) {
    // Headings are often repeated on each printed page.
    if (headerWords.includes(wordsOf(row))) {
      isInside = true;
      continue;
    }
    if (startsOtherTable(row)) isInside = false;
    (isInside && mayBeVoyage(row) ? body : leftOut).push(row);
  }
  return { body, leftOut };
}

export function findTable(sheet: SheetRow[]): Table {
  const rows = sheet.filter((row) => filled(row).length > 0);
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const width = Math.min(widest, MOST_COLUMNS);
  const header = findHeader(rows);
  if (header) {
    const { body, leftOut } = rowsUnder(header, rows);
    const headings = Array.from({ length: width }, (_, index) => header.headings[index] ?? '');
    return { ...gridUnder(headings, body), score: header.score, leftOut };
  }
  const body = rows.filter((row) => mayBeVoyage(row) && hasYear(row));
  const leftOut = rows.filter((row) => !body.includes(row));
  return { columns: proposeColumns(body, width), rows: body, score: 0, leftOut };
}
