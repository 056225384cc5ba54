// What each row says, and what has to be asked about it.
import type { CalendarDate } from '../../dates/calendar-date';
import { formatDate } from '../../dates/format-date';
import type { Texts } from '../../texts/catalogue';
import { VOYAGE_IMPORT_TEXTS, type VoyageImportTexts } from '../../texts/voyage-import';
import { readVoyage, type VoyageField, type VoyageReading, valuesOf } from '../voyage-form';
import type { Grid } from './columns';
import { COLUMN_KINDS } from './headings';
import { isBlank, isDitto, powerIn } from './values';
import { type DateStyle, dateStyleOf, datesInPeriod, readWrittenDate } from './written-dates';

export const FIELDS = COLUMN_KINDS.filter((kind) => kind !== 'period');
export const isVoyageDate = (field: VoyageField): boolean => field === 'signOn' || field === 'signOff';

/** A field that has no text is absent. */
export type FieldTexts = Partial<Record<VoyageField, string>>;

export interface Question {
  problem: string;
  /** Answers that take one click. */
  choices: string[];
}
export type Questions = Partial<Record<VoyageField, Question>>;

export interface Draft {
  /** The row's number in the sheet. */
  number: number;
  /** A date that was understood is written out, so that it reads the same as one that the user types. */
  texts: FieldTexts;
  /** What a typed value would not be asked about. Each stands until its field is answered. */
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
      } else if (isDitto(cell) && !isVoyageDate(holds)) texts[holds] = all.at(-1)?.[holds] ?? '';
      else texts[holds] = holds === 'enginePower' ? powerIn(cell, heading) : cell;
    }
    all.push(texts);
  }
  return all;
}

function problemWithCell(field: VoyageField, text: string, words: VoyageImportTexts['asks']): string | undefined {
  if (text.length > LONGEST_TEXT) return words.tooLong;
  // A wrong encoding leaves the first, and a failed formula its error, such as #REF!.
  if (/\uFFFD|^#[A-Z/0]+[!?]?$/.test(text)) return words.garbled;
  // 12.5 is what an English Excel makes of an Indonesian 12.500.
  return field === 'grossTonnage' && /^\d\d?[.,]\d\d?$/.test(text) ? words.tinyTonnage : undefined;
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
    for (const field of FIELDS.filter((field) => !isVoyageDate(field))) {
      const problem = problemWithCell(field, texts[field] ?? '', words);
      if (problem) doubts[field] = { problem, choices: [] };
    }
    for (const field of ['signOn', 'signOff'] as const) {
      const { date, doubt, choices = [] } = readWrittenDate(texts[field] ?? '', style, today, t);
      if (date) texts[field] = formatDate(date, t);
      if (date && date > today) doubts[field] = { problem: words.future, choices: [formatDate(date, t)] };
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

export interface Reading extends Omit<VoyageReading, 'problems'> {
  questions: Questions;
}

/** By the rules for a voyage that is typed, and with no voyage while a doubt stands. */
export function readDraft(draft: Draft, answers: FieldTexts, today: CalendarDate, t: Texts): Reading {
  const values = { ...valuesOf({}, t), ...draft.texts, ...answers };
  const { problems, ...reading } = readVoyage(values, { id: '', voyages: [], today, t });
  const questions: Questions = {};
  for (const field of FIELDS) {
    const problem = problems[field];
    const question = (answers[field] === undefined && draft.doubts[field]) || (problem && { problem, choices: [] });
    if (question) questions[field] = question;
  }
  return { ...reading, questions, voyage: Object.keys(questions).length > 0 ? null : reading.voyage };
}
