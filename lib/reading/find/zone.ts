// The machine-readable zone of a passport, visa or identity card (ICAO 9303).
import { type FieldName, type ParseResult, parse } from 'mrz';
import { type CalendarDate, isCalendarDate } from '../../dates/calendar-date';
import { fullYear } from '../../typing/date';
import type { TextLine } from './text';

/** A value is null unless its check digit holds. */
export interface Zone {
  /** "P" for a passport, "V" for a visa, and so on. Empty if that line was not read. */
  code: string;
  state: string;
  name: string;
  number: string | null;
  /** When a character is lost or added, one check digit in ten still holds. */
  isNumberWhole: boolean;
  birth: CalendarDate | null;
  expiry: CalendarDate | null;
  numberLine: TextLine;
  datesLine: TextLine;
  lines: TextLine[];
}

const DIGIT = '[\\dOISBZG]';
const DATES = `${DIGIT}{7}[A-Z<]${DIGIT}{7}`;
const STATE = '[A-Z01][A-Z01<]{2}';
// Runs of fillers are seldom counted rightly, so a line is known by its dates and then padded to its length.
const BOOK_DATA = new RegExp(`^([A-Z\\d<]{0,12}?)(${DIGIT})([A-Z][A-Z01]{2}|[01][A-Z]{2}|D<{1,2})(${DATES})`);
const BOOK_HEAD = /^([PVIAC][A-Z<])([A-Z0]{3}|D<<)([A-Z0]+(?:<+[A-Z0]+)*)<*/;
const CARD_HEAD = new RegExp(`^([IAC][A-Z<])(${STATE})[A-Z\\d<]{9}[\\d<O]`);
const CARD_DATA = new RegExp(`^${DATES}${STATE}`);

const zoneText = ({ text }: TextLine): string =>
  text
    .toUpperCase()
    .replaceAll('«', '<<')
    .replace(/[‹〈く]/g, '<')
    .replace(/[^A-Z\d<]/g, '');
const fitted = (text: string, length: number): string => text.padEnd(length, '<').slice(0, length);

function checked(result: ParseResult, field: FieldName, checkDigit: FieldName): string | null {
  return result.details.some((detail) => detail.field === checkDigit && detail.valid)
    ? (result.fields[field] ?? null)
    : null;
}

function valuesIn(rows: string[], today: CalendarDate): Pick<Zone, 'number' | 'birth' | 'expiry'> {
  // The library mends look-alikes only where a field is all digits or all letters, and a number is neither.
  const [asRead, withZeros] = [rows, rows.map((row) => row.replaceAll('O', '0'))].map((lines) =>
    parse(lines, { autocorrect: true }),
  );
  const [number = null] = [asRead, withZeros].flatMap(
    (result) => (result && checked(result, 'documentNumber', 'documentNumberCheckDigit')) ?? [],
  );
  const dateIn = (field: 'birthDate' | 'expirationDate'): CalendarDate | null => {
    const digits = withZeros && checked(withZeros, field, `${field}CheckDigit`);
    if (!digits) return null;
    const monthAndDay = `${digits.slice(2, 4)}-${digits.slice(4)}`;
    const date = `${fullYear(Number(digits.slice(0, 2)), monthAndDay, field === 'birthDate' ? 'past' : 'nearest', today)}-${monthAndDay}`;
    return isCalendarDate(date) ? date : null;
  };
  return { number, birth: dateIn('birthDate'), expiry: dateIn('expirationDate') };
}

/** The few lines before or after one, nearest first. A slanting page can put other print between a zone's lines. */
function around(line: TextLine, step: 1 | -1): TextLine[] {
  const index = line.page.indexOf(line);
  return [1, 2, 3].flatMap((distance) => line.page[index + step * distance] ?? []);
}

const spaced = (name: string): string =>
  name
    .replace(/<{3}.*/, '')
    .replace(/<+/g, ' ')
    .trim();

function bookZone(line: TextLine, today: CalendarDate): Zone | null {
  const [, number = '', digit, nationality, dates] = BOOK_DATA.exec(zoneText(line)) ?? [];
  if (!nationality) return null;
  const head = around(line, -1).find((other) => other.text.includes('<') && BOOK_HEAD.test(zoneText(other)));
  const [, code = '', state = '', name = ''] = (head && BOOK_HEAD.exec(zoneText(head))) ?? [];
  // The library knows no visas, but their data begins exactly as a passport's does.
  const rows = ['P', `${fitted(number.slice(-9), 9)}${digit}${fitted(nationality, 3)}${dates}`].map((row) =>
    fitted(row, 44),
  );
  const lines = head ? [head, line] : [line];
  return {
    code: spaced(code),
    state: spaced(state),
    name: spaced(name),
    ...valuesIn(rows, today),
    // A K passes for a filler.
    isNumberWhole: number.length === 9 && !number.endsWith('K'),
    numberLine: line,
    datesLine: line,
    lines,
  };
}

function cardZone(line: TextLine, today: CalendarDate): Zone | null {
  const head = CARD_DATA.test(zoneText(line)) && around(line, -1).find((other) => CARD_HEAD.test(zoneText(other)));
  if (!head) return null;
  const [, code = '', state = ''] = CARD_HEAD.exec(zoneText(head)) ?? [];
  const names = around(line, 1)
    .filter(({ text }) => text.includes('<'))
    .slice(0, 1);
  const rows = [zoneText(head), zoneText(line), ''].map((row) => fitted(row, 30));
  const name = spaced(names.map(zoneText).join(''));
  return {
    code: spaced(code),
    state: spaced(state),
    name,
    ...valuesIn(rows, today),
    isNumberWhole: true,
    numberLine: head,
    datesLine: line,
    lines: [head, line, ...names],
  };
}

export function findZones(lines: TextLine[], today: CalendarDate): Zone[] {
  return lines.flatMap((line) => bookZone(line, today) ?? cardZone(line, today) ?? []);
}
