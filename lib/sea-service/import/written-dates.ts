// A table's dates. Unlike one that is typed, they may be month first, and the other rows are the evidence.
import { type CalendarDate, plusDays } from '../../dates/calendar-date';
import { dateOf } from '../../input/date';
import { type DateParts, dateParts } from '../../input/date-parts';
import { monthsNamedIn } from '../../input/month-names';
import { fold } from '../../input/search';
import type { Texts } from '../../texts/catalogue';

const LONGEST_DATE = 60;
const EXCEL_DAY_ZERO = '1899-12-30';
const RANGE_WORD = / - ?| ?- |[–—~]|\b(?:to|until|till|sampai(?: dengan)?|hingga|s[/.]?d\b\.?)(?!\p{L})/giu;
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const PRESENT = /\b(present|now|current(ly)?|to date|till date|on ?board|ongoing|sekarang|skrg?|saat ini|kini|masih)\b/;

const partsOf = (text: string): DateParts | null => (text.length > LONGEST_DATE ? null : dateParts(text));

export function isDate(text: string): boolean {
  return partsOf(text) !== null;
}

/** The sign-on and the sign-off, as written. Text that cannot be parted is taken for the first. */
export function datesInPeriod(period: string): [string, string] {
  if (period.length > 2 * LONGEST_DATE) return [period, ''];
  const cutAt = ({ index, 0: gap }: RegExpExecArray): [string, string] => [
    period.slice(0, index).trim(),
    period.slice(index + gap.length).trim(),
  ];
  const atRangeWords = [...period.matchAll(RANGE_WORD)].map(cutAt);
  // A line break between the dates has become a space, and a bare hyphen may be part of either.
  const cuts = [...atRangeWords, ...[...period.matchAll(/[ /-]+/g)].map(cutAt)];
  return (
    cuts.find((halves) => halves.every(isDate)) ??
    atRangeWords.find(([first]) => isDate(first)) ??
    atRangeWords[0] ??
    cuts.find(([, last]) => /^\D+$/.test(last)) ?? [period, '']
  );
}

/** Null unless the day and the month are both numbers before the year. */
function numbersIn(text: string): { first: number; second: number } | null {
  const parts = partsOf(text);
  if (!parts || !/\d/.test(parts.month) || /^\D*(\d{4}\D|(19|20)\d\d[01]\d{3})/.test(text)) return null;
  return { first: Number(parts.day), second: Number(parts.month) };
}

export interface DateStyle {
  /** Of dates that are written in numbers, and do not start with a four-digit year. */
  order: 'dayFirst' | 'monthFirst' | 'yearFirst' | 'mixed';
  /** Why a spreadsheet's own date cells cannot be trusted, if they cannot. */
  cellFault: 'swapped' | 'noDay' | null;
}

export function dateStyleOf(dates: string[], headings: string[]): DateStyle {
  const numbers = dates.flatMap((text) => numbersIn(text) ?? []);
  const format = fold(headings.join('\n'));
  const isDayFirst =
    numbers.some(({ first, second }) => first > 12 && second <= 12) ||
    /\b(dd?|day|tgl)\W+(m+|month|bln)\W+[yt]/.test(format);
  const isMonthFirst =
    numbers.some(({ first, second }) => first <= 12 && second > 12) || /\b(mm?|month)\W+(dd?|day)\W+y/.test(format);
  const otherwise = /\byy\W+mm\W+dd/.test(format) ? 'yearFirst' : 'dayFirst';
  const order = isMonthFirst ? (isDayFirst ? 'mixed' : 'monthFirst') : otherwise;

  const days = dates.filter((text) => ISO_DATE.test(text)).map((date) => Number(date.slice(8)));
  // Excel makes a date of whatever fits its own order, right or wrong, and leaves the rest as text.
  const leftAsText = numbers.length > 0 && numbers.every(({ first, second }) => Math.max(first, second) > 12);
  if (leftAsText && days.every((day) => day <= 12)) return { order, cellFault: 'swapped' };
  // Excel stores "Jan 2020" as the first of that month.
  return { order, cellFault: days.length >= 2 && days.every((day) => day === 1) ? 'noDay' : null };
}

export type DateDoubt = 'whichOrder' | 'noDay' | 'firstOfMonth' | 'present' | 'serial';

/** With neither a date nor a doubt, the text is no date at all. */
export interface DateReading {
  date?: CalendarDate;
  doubt?: DateDoubt;
  /** What it may mean. */
  choices?: CalendarDate[];
}

function doubtAbout(text: string): DateDoubt | undefined {
  const folded = fold(text);
  if (PRESENT.test(folded)) return 'present';
  const namesMonth = monthsNamedIn(folded).length > 0 && /^\D*(\d\d|\d{4})$/.test(folded) && !/^\d/.test(folded);
  return namesMonth || /^\d\d?$|^(\d\d?\W+)?\d{4}$|^\d{4}\W\d\d?$/.test(folded) ? 'noDay' : undefined;
}

export function readWrittenDate(
  text: string,
  { order, cellFault }: DateStyle,
  today: CalendarDate,
  t: Texts,
): DateReading {
  // A date cell that has lost its format shows Excel's count of days.
  if (/^[2-4]\d{4}$/.test(text)) return { doubt: 'serial', choices: [plusDays(EXCEL_DAY_ZERO, Number(text))] };
  const parts = partsOf(text);
  if (!parts || PRESENT.test(fold(text))) return { doubt: doubtAbout(text) };
  const dayFirst = dateOf(parts, 'nearest', today, t).value;
  const monthFirst = dateOf({ ...parts, day: parts.month, month: parts.day }, 'nearest', today, t).value;
  const choices = [...new Set([dayFirst, monthFirst])].filter((date) => date !== undefined);
  const eitherWay: DateReading =
    dayFirst && choices.length === 1
      ? { date: dayFirst }
      : { doubt: choices.length > 0 ? 'whichOrder' : undefined, choices };

  if (ISO_DATE.test(text) && dayFirst && cellFault) {
    return cellFault === 'swapped' ? eitherWay : { doubt: 'firstOfMonth', choices: [dayFirst] };
  }
  if (order === 'dayFirst' || !numbersIn(text)) return { date: dayFirst };
  if (order === 'yearFirst' && parts.year.length === 2) {
    const date = dateOf({ ...parts, day: parts.year, year: parts.day }, 'nearest', today, t).value;
    return date ? { date } : { doubt: 'whichOrder', choices };
  }
  return order === 'monthFirst' ? { date: monthFirst } : eitherWay;
}
