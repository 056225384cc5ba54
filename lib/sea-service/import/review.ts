// Where each row stands before anything is saved.
import type { CalendarDate } from '../../dates/calendar-date';
import type { Texts } from '../../texts/catalogue';
import type { VoyageImportTexts } from '../../texts/voyage-import';
import { isSameVoyage, type Voyage } from '../voyage';
import type { VoyageField } from '../voyage-form';
import { cellsOf } from './columns';
import { type Draft, FIELDS, type FieldTexts, isVoyageDate, type Reading, readDraft } from './drafts';
import type { Source } from './read-source';

export interface Answer {
  texts?: FieldTexts;
  isUnticked?: boolean;
}
/** By row number. */
export type Answers = Record<number, Answer>;

export interface ReadRow extends Reading {
  draft: Draft;
  /** The fields to show. They stay once answered, so that nothing moves while the user types. */
  asked: VoyageField[];
}

export interface ReviewRow extends ReadRow, Answer {
  standing: 'ready' | 'asks' | 'unticked' | 'held' | 'repeated';
}

export function readRows(drafts: Draft[], today: CalendarDate, t: Texts): ReadRow[] {
  return drafts.map((draft) => {
    const reading = readDraft(draft, {}, today, t);
    const asked = FIELDS.filter((field) => reading.questions[field]);
    // Either date may be the wrong one.
    const withBothDates = FIELDS.filter((field) => asked.includes(field) || isVoyageDate(field));
    return { ...reading, draft, asked: asked.some(isVoyageDate) ? withBothDates : asked };
  });
}

export function reviewVoyages(
  rows: ReadRow[],
  answers: Answers,
  held: Voyage[],
  today: CalendarDate,
  t: Texts,
): ReviewRow[] {
  const taken: Voyage[] = [];
  function standingOf({ voyage }: Reading, { isUnticked }: Answer): ReviewRow['standing'] {
    if (voyage && held.some((other) => isSameVoyage(other, voyage))) return 'held';
    if (isUnticked) return 'unticked';
    if (!voyage) return 'asks';
    if (taken.some((other) => isSameVoyage(other, voyage))) return 'repeated';
    taken.push(voyage);
    return 'ready';
  }
  return rows.map(({ draft, asked, ...unanswered }) => {
    const answer = answers[draft.number] ?? {};
    const reading = answer.texts ? readDraft(draft, answer.texts, today, t) : unanswered;
    // An answer outlasts a change of columns, and must not then count unseen.
    const shown = FIELDS.filter((field) => asked.includes(field) || answer.texts?.[field] !== undefined);
    return { ...reading, ...answer, draft, asked: shown, standing: standingOf(reading, answer) };
  });
}

const MOST_NAMED = 8;
const LONGEST_NAME = 40;

function listOf(names: string[], words: VoyageImportTexts): string {
  const shown = names.slice(0, MOST_NAMED).map((name) => {
    return name.length > LONGEST_NAME ? `“${name.slice(0, LONGEST_NAME).trim()}…”` : `“${name}”`;
  });
  return [...shown, ...(names.length > MOST_NAMED ? [words.leftOut.more(names.length - MOST_NAMED)] : [])].join(', ');
}

/** A line each for the columns, the rows and the sheets that give no voyage anything. */
export function describeUnused({ columns, rows, leftOut, others }: Source, words: VoyageImportTexts): string[] {
  const names = {
    columns: columns.flatMap(({ heading, holds }, index) =>
      holds || cellsOf(rows, index).length === 0 ? [] : heading || words.column(index + 1),
    ),
    rows: leftOut.map(({ cells }) => cells.filter(Boolean).join(' ')),
    others,
  };
  return (['columns', 'rows', 'others'] as const).flatMap((kind) =>
    names[kind].length > 0 ? words.leftOut[kind](listOf(names[kind], words)) : [],
  );
}
