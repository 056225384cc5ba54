// Finds known phrases in a line, in spite of dropped spaces and a misread letter.
import type { WordTable } from '../../pick-lists/kinds';
import { keyOf, overlaps, type Span, type TextLine } from './text';

export interface Mention<Meaning> extends Span {
  meaning: Meaning;
  /** How many characters were matched. */
  strength: number;
}

/** A shorter phrase turns up inside other words by chance. */
const SHORTEST_IN_A_RUN = 7;
const SHORTEST_MISREAD = 10;
/** A longer word may be several that have lost their spaces. */
const LONGEST_PLAIN_WORD = 11;

export function isWordEdge(text: string, offset: number): boolean {
  const pair = text.slice(Math.max(offset - 1, 0), offset + 1);
  return !/^(\p{L}\p{Ll}|\p{Lu}\p{Lu}|\d\d)$/u.test(pair);
}

function isInRun(text: string, offset: number): boolean {
  const before = /\p{L}*$/u.exec(text.slice(Math.max(offset - LONGEST_PLAIN_WORD, 0), offset))?.[0] ?? '';
  const after = /^\p{L}*/u.exec(text.slice(offset))?.[0] ?? '';
  return before.length + after.length > LONGEST_PLAIN_WORD;
}

/** Equal but for one character that is changed, lost or added. */
export function isNearly(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restOfA, restOfB] = [a.slice(same), b.slice(same)];
  return restOfA.slice(1) === restOfB.slice(1) || restOfA.slice(1) === restOfB || restOfA === restOfB.slice(1);
}

function offsetsOf(part: string, whole: string): number[] {
  const offsets = [];
  for (let at = whole.indexOf(part); at >= 0 && part; at = whole.indexOf(part, at + 1)) offsets.push(at);
  return offsets;
}

/** Ranges of a line's key. One misread character leaves one half of the phrase whole. */
function rangesOf(phrase: string, key: string): [number, number][] {
  const exact = offsetsOf(phrase, key).map((at): [number, number] => [at, at + phrase.length]);
  if (exact.length > 0 || phrase.length < SHORTEST_MISREAD) return exact;
  const half = phrase.length >> 1;
  const lengths = [phrase.length, phrase.length - 1, phrase.length + 1];
  const byHead = offsetsOf(phrase.slice(0, half), key).flatMap((at) =>
    lengths.map((n): [number, number] => [at, at + n]),
  );
  const byTail = offsetsOf(phrase.slice(-half), key).flatMap((at) =>
    lengths.map((n): [number, number] => [at + half - n, at + half]),
  );
  return [...byHead, ...byTail].filter(
    ([from, to]) => from >= 0 && to <= key.length && isNearly(key.slice(from, to), phrase),
  );
}

/** Every place where the line has the phrase, which is given as a key. */
export function findPhrase(phrase: string, line: TextLine): Mention<string>[] {
  const isEdge = (offset: number): boolean =>
    isWordEdge(line.text, offset) || (phrase.length >= SHORTEST_IN_A_RUN && isInRun(line.text, offset));
  return rangesOf(phrase, line.key).flatMap(([from, to]) => {
    const [start, end] = [line.offsets[from] ?? 0, (line.offsets[to - 1] ?? 0) + 1];
    const isExact = line.key.slice(from, to) === phrase;
    // Letters that happen to meet across a gap are no short word.
    const isScattered =
      phrase.length <= 3 && /\w \w/.test(line.text.slice(start, end)) && /\d/.test(line.text.slice(start, end));
    const isWhole =
      isEdge(start) &&
      (isExact
        ? isEdge(end)
        : isWordEdge(line.text, end) ||
          (line.key[to - 1] === phrase.at(-1) && line.key[to - 2] === phrase.at(-2) && isEdge(end)));
    return isWhole && !isScattered
      ? [{ line, start, end, meaning: phrase, strength: phrase.length - (isExact ? 0 : 2.5) }]
      : [];
  });
}

/** Of spans that overlap, the strongest. They are given from left to right. */
export function strongest<T extends Span & { strength: number }>(found: T[]): T[] {
  const kept: T[] = [];
  for (const span of found.toSorted((a, b) => b.strength - a.strength)) {
    if (!kept.some((other) => overlaps(span, other))) kept.push(span);
  }
  return kept.sort((a, b) => a.start - b.start);
}

/** Mentions may overlap, and come in the table's order. */
export function phraseFinder<Meaning>(table: WordTable<Meaning>): (line: TextLine) => Mention<Meaning>[] {
  const rows = table.flatMap(([meaning, phrases]) =>
    phrases.split(',').map((phrase) => ({ meaning, key: keyOf(phrase) })),
  );
  return (line) => rows.flatMap(({ meaning, key }) => findPhrase(key, line).map((found) => ({ ...found, meaning })));
}
