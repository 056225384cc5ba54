// Whether the scan is of somebody else's document.
import { plainWords } from '../../pick-lists/kinds';
import { type Label, labelsIn, runOf, standsAlone } from './labels';
import { beside, stacked } from './layout';
import { isNearly } from './phrases';
import { isClear } from './proposal';
import type { Scan } from './scan';
import { hasWords, keyOf, type TextLine, wholeLine } from './text';

/** Titles, and a first name that is shortened in many ways or left out. */
const NOT_TELLING = /^(mr|mrs|ms|capt|sdr|sdri|tn|ny|bin|binti|m[ou]c?hamm?[ae]d|m[ou]c?h|mhd|md|mar|eng|amd)$/;

const wordsOf = (name: string): string[] =>
  plainWords(name.replace(/,.*\..*/, ''))
    .split(' ')
    .filter((word) => word && !NOT_TELLING.test(word))
    // The spelling of before 1972 lives on in names.
    .map((word) => keyOf(word.replaceAll('oe', 'u').replaceAll('dj', 'j').replaceAll('tj', 'c')));

/** Every word of one name is in the other, whole, shortened or with one letter misread. */
function isWithin(part: string[], whole: string[]): boolean {
  const isAlike = (a: string, b: string): boolean =>
    a.startsWith(b) || b.startsWith(a) || (a.length > 3 && isNearly(a, b));
  return (
    isNearly(part.join(''), whole.join('')) ||
    part.every((word) => whole.join('').includes(word) || whole.some((other) => isAlike(word, other)))
  );
}

function nameAfter(label: Label): string[] {
  const run = runOf(label);
  if (label !== run.at(-1) || run.some(({ role }) => role !== 'holder')) return [];
  const isSentence = /that|bahwa|kepada|to$/i.test(label.line.text.slice(label.start, label.end));
  if (!isSentence && !standsAlone(label)) return [];
  const next = labelsIn(label.line).find(({ start }) => start >= label.end);
  const inline = label.line.text.slice(label.end, next?.start).replace(/^[ .]*[/(][^:]*/, '');
  const isValue = (line: TextLine): boolean => labelsIn(line).length === 0 && isClear(wholeLine(line));
  const near = [beside(label.line, 'right')[0], stacked(label, 'below')[0]].flatMap((found) =>
    found && isValue(found.line) ? found.line.text : [],
  );
  const texts = hasWords(inline) ? [inline].filter(() => isClear(label)) : near;
  return texts
    .map((text) => text.replace(/^\W+/, '').trim())
    .filter((text) => /^(\p{Lu}[\p{L}'.,-]* ?){1,6}$/u.test(text) && text.length >= 3);
}

export function isAnotherPersons({ lines, zones }: Scan, userName: string): boolean {
  const user = wordsOf(userName);
  if (user.length === 0 || lines.some(({ key }) => key.includes(keyOf(userName)))) return false;
  const labelled = lines.flatMap(labelsIn).flatMap(nameAfter);
  const holders = [...zones.map(({ name }) => name), ...labelled].map(wordsOf).filter((words) => words.length > 0);
  const isUsers = (holder: string[]): boolean => isWithin(holder, user) || isWithin(user, holder);
  const coded = zones.map(({ name }) => wordsOf(name)).filter((words) => words.length > 0);
  return (
    holders.length > 0 &&
    !(coded.length > 0 ? [...coded, ...holders.filter((words) => words.length > 1)] : holders).some(isUsers)
  );
}
