// The labels in a line.
import { DOCUMENT_WORDS, type DocumentKind } from '../../pick-lists/crew-words';
import { FAMILIES, NOT_TITLES, PRINTED_TITLES } from './document-words';
import { LABEL_WORDS, type Role } from './label-words';
import { type Mention, phraseFinder, strongest } from './phrases';
import { hasWords, type Span, type TextLine } from './text';

/** A document's name is a label too, as in "Passport: C1234567". */
export interface Label extends Span {
  role: Role | 'document';
  kind?: DocumentKind;
}

const findRoles = phraseFinder(LABEL_WORDS);
const findKinds = phraseFinder([
  ...DOCUMENT_WORDS.map(
    ([kind, phrases]) =>
      [
        kind,
        phrases
          .split(',')
          .filter((phrase) => !NOT_TITLES.includes(phrase))
          .join(','),
      ] as const,
  ),
  ...PRINTED_TITLES,
]);

/** As "NO" is in 123/NO/2026, and "SKCK" in SKCK/123/2026. */
function isPartOfNumber({ line, start, end }: Span): boolean {
  return (
    (/\d[\w.]*[/-]$|\d[A-Z]*$/.test(line.text.slice(0, start)) &&
      /^[A-Z\d]+$/.test(line.text.slice(start, end)) &&
      /^[/\d-]/.test(line.text.slice(end))) ||
    (end - start <= 5 && /^[/-][A-Z./-]*\d/.test(line.text.slice(end)))
  );
}

/** "10" is not the word "lo", whatever their keys. */
const isWord = (span: Span): boolean => /\p{L}/u.test(span.line.text.charAt(span.start)) || span.end - span.start > 5;

export function kindsIn(line: TextLine): Mention<DocumentKind>[] {
  return strongest(findKinds(line).filter((found) => isWord(found) && !isPartOfNumber(found)));
}

function findLabels(line: TextLine, edges: number[]): Label[] {
  return strongest<Label & { strength: number }>([
    ...findRoles(line, edges)
      .filter((label) => isWord(label) && !isPartOfNumber(label))
      .map(({ meaning, ...span }) => ({ ...span, role: meaning })),
    ...kindsIn(line).map(({ meaning, ...span }) => ({ ...span, role: 'document' as const, kind: meaning })),
  ]);
}

const labelsByLine = new WeakMap<TextLine, Label[]>();

/** From left to right. A long label shows where a short one begins, as in "PASSPORTNO". */
export function labelsIn(line: TextLine): Label[] {
  const kept = labelsByLine.get(line);
  if (kept) return kept;
  const edges = findLabels(line, []).flatMap(({ start, end }) => [start, end]);
  const labels = edges.length > 0 ? findLabels(line, edges) : [];
  labelsByLine.set(line, labels);
  return labels;
}

export function labelsBefore({ line, start }: Span): Label[] {
  return labelsIn(line).filter(({ end }) => end <= start);
}

/** The label with those that touch it, as in "No. Paspor / Passport No." */
export function runOf(label: Label): Label[] {
  const runs: Label[][] = [];
  for (const next of labelsIn(label.line)) {
    const run = runs.at(-1);
    const between = label.line.text.slice(run?.at(-1)?.end, next.start).replace(/\b(of|the|du|de)\b/gi, '');
    if (run && !hasWords(between)) run.push(next);
    else runs.push([next]);
  }
  return runs.find((run) => run.includes(label)) ?? [label];
}

/** No word comes before it, except an item's number, another value or the same label in another language. */
export function standsAlone(label: Label): boolean {
  const [first = label] = runOf(label);
  return !/\p{L}{2}[ .]*$/u.test(label.line.text.slice(0, first.start));
}

export function isSameFamily(a: DocumentKind, b: DocumentKind | null): boolean {
  return a === b || FAMILIES.some((family) => b !== null && family.includes(a) && family.includes(b));
}
