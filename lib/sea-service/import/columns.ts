// Which column holds what.
import type { SheetRow } from '../../input/sheet-rows';
import { rankIn } from '../ranks';
import { type ColumnKind, meaningOf, partsOfHeading } from './headings';
import { isBlank } from './values';
import { datesInPeriod, isDate } from './written-dates';

export interface Column {
  /** Empty if it has none. */
  heading: string;
  /** Null for a column that is left out. */
  holds: ColumnKind | null;
}

interface FilledColumn extends Column {
  cells: string[];
}

export interface Grid {
  columns: Column[];
  rows: SheetRow[];
}

export function cellsOf(rows: SheetRow[], index: number): string[] {
  return rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !isBlank(cell));
}

const isMostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length / 2;

const isPeriod = (cell: string): boolean => datesInPeriod(cell).every(isDate);

/** Of two columns with one meaning the first is used, and a period only where a date has no column of its own. */
function withoutRivals(columns: Column[]): Column[] {
  const kinds = columns.map(({ holds }) => holds);
  const hasBothDates = kinds.includes('signOn') && kinds.includes('signOff');
  return columns.map(({ heading, holds }, index) => ({
    heading,
    holds: kinds.indexOf(holds) < index || (holds === 'period' && hasBothDates) ? null : holds,
  }));
}

/** A slash with spaces around it goes first, since "2/O" has one of its own. */
function partsOfCell(cell: string, count: number): string[] | undefined {
  if (isBlank(cell)) return Array(count).fill('');
  const parts = [cell.split(' / '), cell.split('/')].find(({ length }) => length === count);
  return parts?.map((part) => part.trim());
}

/** A column under "GRT / BHP" becomes two, unless some cell does not say which of them it holds. */
function columnsUnder(heading: string, cells: string[]): FilledColumn[] {
  const headings = partsOfHeading(heading);
  const holds = meaningOf(heading) ?? null;
  if (headings.length === 1) {
    const hasBothDates = holds === null && isMostly(cells.filter(Boolean), isPeriod);
    return [{ heading, holds: hasBothDates ? 'period' : holds, cells }];
  }
  const parted = cells.map((cell) => partsOfCell(cell, headings.length));
  if (parted.includes(undefined)) {
    // Any name will do under "Company / Agent", but a number under "GRT / DWT" has to be the right one.
    const first = meaningOf(headings[0] ?? '');
    return [{ heading, holds: first === 'ship' || first === 'company' ? first : null, cells }];
  }
  return headings.map((part, index) => ({
    heading: part,
    holds: meaningOf(part) ?? null,
    cells: parted.map((parts) => parts?.[index] ?? ''),
  }));
}

/** One merged heading, such as "Period", over a column for each date. */
function withSpannedDates(columns: FilledColumn[]): FilledColumn[] {
  const index = columns.findIndex(({ holds }) => holds === 'period');
  const [first, second] = [columns[index], columns[index + 1]];
  const hasDates = ({ cells }: FilledColumn): boolean => cells.some(isDate) && !cells.some(isPeriod);
  if (!first || !second || second.heading || !hasDates(first) || !hasDates(second)) return columns;
  return columns.toSpliced(index, 2, { ...first, holds: 'signOn' }, { ...second, holds: 'signOff' });
}

export function gridUnder(headings: string[], rows: SheetRow[]): Grid {
  const columns = headings.flatMap((heading, index) =>
    columnsUnder(
      heading,
      rows.map(({ cells }) => cells[index] ?? ''),
    ),
  );
  return {
    columns: withoutRivals(withSpannedDates(columns)),
    rows: rows.map(({ number }, index) => ({ number, cells: columns.map(({ cells }) => cells[index] ?? '') })),
  };
}

/** From the cells alone, so it is only a proposal for the user to confirm. */
export function proposeColumns(rows: SheetRow[], width: number): Column[] {
  let dateColumns = 0;
  const kindOf = (cells: string[]): ColumnKind | null => {
    if (isMostly(cells, isDate)) return dateColumns++ === 0 ? 'signOn' : 'signOff';
    if (isMostly(cells, isPeriod)) return 'period';
    if (isMostly(cells, (cell) => rankIn(cell) !== null)) return 'rank';
    if (isMostly(cells, (cell) => /^(m[./]?[vt]|kmp?|tb|spob|ahts)\b.+\p{L}/iu.test(cell))) return 'ship';
    return isMostly(cells, (cell) => /^pt\b/i.test(cell)) ? 'company' : null;
  };
  return withoutRivals(
    Array.from({ length: width }, (_, index) => ({ heading: '', holds: kindOf(cellsOf(rows, index)) })),
  );
}

/** The user's choice for one column, which takes that meaning from any other. */
export function withKind(columns: Column[], chosen: number, kind: ColumnKind | null): Column[] {
  return columns.map(({ heading, holds }, index) => {
    if (index === chosen) return { heading, holds: kind };
    return { heading, holds: holds === kind ? null : holds };
  });
}

/** What every voyage needs, and no column holds. */
export function lackingIn(columns: Column[]): ColumnKind[] {
  const has = (kind: ColumnKind): boolean => columns.some(({ holds }) => holds === kind);
  const needed: ColumnKind[] = has('period') ? ['ship', 'rank'] : ['ship', 'rank', 'signOn', 'signOff'];
  return needed.filter((kind) => !has(kind));
}
