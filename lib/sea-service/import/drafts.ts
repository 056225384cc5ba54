// What each row says, and what has to be asked about it.
import type { CalendarDate } from '../../dates/calendar-date';
import { formatDate } from '../../dates/format-date';
import { parseDate } from '../../input/date';
import { oneLine } from '../../input/one-line';
import type { Texts } from '../../texts/catalogue';
import { VOYAGE_IMPORT_TEXTS } from '../../texts/voyage-import';
import { rankIn } from '../ranks';
import { shipTypeNamed } from '../ship-types';
import type { Voyage } from '../voyage';
import type { Grid } from './columns';
import { COLUMN_KINDS, type ColumnKind } from './headings';
import { imoIn, isBlank, isDitto, powerIn, tonnageIn } from './values';
import { type DateStyle, dateStyleOf, datesInPeriod, readDate } from './written-dates';

export type Field = Exclude<ColumnKind, 'period'>;
export const FIELDS = COLUMN_KINDS.filter((kind) => kind !== 'period');
export const isDateField = (field: Field): boolean => field === 'signOn' || field === 'signOff';

/** A field that has no text is absent. */
export type FieldTexts = Partial<Record<Field, string>>;

export interface Question {
  problem: string;
  /** Answers that take one click. */
  choices: string[];
}
export type Questions = Partial<Record<Field, Question>>;

export interface Draft {
  /** The row's number in the sheet. */
  number: number;
  /** A date that was understood is written out, so that it reads the same as one that the user types. */
  texts: FieldTexts;
  /** What only the whole table could show. Each stands until its field is answered. */
  doubts: Questions;
}

const LONGEST_TEXT = 100;

function textsOf({ columns, rows }: Grid): FieldTexts[] {
  const all: FieldTexts[] = [];
  for (const { cells } of rows) {
    const texts: FieldTexts = {};
    for (const [index, { heading, holds }] of columns.entries()) {
      const cell = cells[index] ?? '';
      if (!holds || isBlank(cell)) continue;
      if (holds === 'period') {
        const [signOn, signOff] = datesInPeriod(cell);
        texts.signOn ??= signOn;
        texts.signOff ??= signOff;
      } else if (isDitto(cell) && !isDateField(holds)) texts[holds] = all.at(-1)?.[holds];
      else texts[holds] = holds === 'enginePower' ? powerIn(cell, heading) : cell;
    }
    all.push(texts);
  }
  return all;
}

export function draftsOf(grid: Grid, today: CalendarDate, t: Texts): { drafts: Draft[]; style: DateStyle } {
  const words = VOYAGE_IMPORT_TEXTS[t.language].asks;
  const written = textsOf(grid);
  const style = dateStyleOf(
    written.flatMap(({ signOn = '', signOff = '' }) => [signOn, signOff]),
    grid.columns.flatMap(({ heading, holds }) => (holds ? heading : [])),
  );
  const drafts = grid.rows.map(({ number }, index): Draft => {
    const texts = { ...written[index] };
    const doubts: Questions = {};
    for (const field of ['signOn', 'signOff'] as const) {
      const { date, doubt, choices = [] } = readDate(texts[field] ?? '', style, today, t);
      if (date) texts[field] = formatDate(date, t);
      if (doubt) doubts[field] = { problem: words[doubt], choices: choices.map((choice) => formatDate(choice, t)) };
    }
    for (const field of ['ship', 'rank'] as const) {
      // In a spreadsheet, only the first row of a merged cell has its text.
      const above = written.slice(0, index).findLast((row) => row[field])?.[field];
      if (!texts[field] && above) doubts[field] = { problem: words.missing, choices: [above] };
    }
    return { number, texts, doubts };
  });
  return { drafts, style };
}

export interface Reading {
  /** Absent while there is a question. */
  voyage?: Omit<Voyage, 'id'>;
  questions: Questions;
  /** Those that are sure, even if the row is not. */
  dates: Partial<Record<Field, CalendarDate>>;
}

export function readDraft(draft: Draft, answers: FieldTexts, today: CalendarDate, t: Texts): Reading {
  const words = VOYAGE_IMPORT_TEXTS[t.language].asks;
  const questions: Questions = {};
  const ask = (field: Field, problem: string): void => {
    questions[field] ??= { problem, choices: [] };
  };

  function text(field: Field, isNeeded = false): string | null {
    const doubt = answers[field] === undefined && draft.doubts[field];
    const value = oneLine(answers[field] ?? draft.texts[field] ?? '');
    if (doubt) questions[field] = doubt;
    else if (!value && isNeeded) ask(field, words.missing);
    else if (value.length > LONGEST_TEXT) ask(field, words.tooLong(LONGEST_TEXT));
    // A wrong encoding leaves the first, and a failed formula its error, such as #REF!.
    else if (/\uFFFD|^#[A-Z/0]+[!?]?$/.test(value) && !isDateField(field)) ask(field, words.garbled);
    return value && !questions[field] ? value : null;
  }
  function date(field: Field): CalendarDate | undefined {
    const typed = text(field, true);
    if (!typed) return undefined;
    const { value, problem } = parseDate(typed, 'nearest', today, t);
    if (problem) ask(field, problem);
    else if (value && value > today) ask(field, words.future);
    return value;
  }
  function read<T>(field: 'imo' | 'grossTonnage', reader: (text: string) => T | undefined): T | null {
    const typed = text(field);
    const value = typed === null ? null : reader(typed);
    if (value === undefined) ask(field, words[field]);
    return value ?? null;
  }

  const [ship, rank, shipType] = [text('ship', true), text('rank', true), text('shipType')];
  const [signOn, signOff] = [date('signOn'), date('signOff')];
  if (signOn && signOff && signOff < signOn) ask('signOff', words.outOfOrder);
  const particulars = {
    shipType: shipType && (shipTypeNamed(shipType) ?? shipType),
    flag: text('flag'),
    imo: read('imo', imoIn),
    grossTonnage: read('grossTonnage', tonnageIn),
    enginePower: text('enginePower'),
    company: text('company'),
  };
  const dates = { signOn, signOff };
  if (!ship || !rank || !signOn || !signOff || Object.keys(questions).length > 0) return { questions, dates };
  return { questions, dates, voyage: { ship, rank: rankIn(rank) ?? rank, signOn, signOff, ...particulars } };
}
