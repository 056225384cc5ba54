// An employer's own list of required documents. docs/admin.md gives its format.
import * as z from 'zod/mini';
import { DOCUMENT_WORDS } from '../pick-lists/crew-words';
import { documentKind, gradeIn, plainWords, rowFor, withoutGrade } from '../pick-lists/kinds';
import { RANKS, SHIP_TYPES } from './job';
import type { Requirement, RequirementList, Wanted } from './requirement';

export const MAX_LIST_BYTES = 100 * 1024;

export type ListProblem =
  | { kind: 'tooLarge' | 'notJson' }
  /** `detail` is the place in the list, or the word that is not known. */
  | { kind: 'badValue' | 'unknownKey' | 'unknownRank' | 'unknownShipType'; detail: string };

const words = z.string().check(
  z.trim(),
  z.maxLength(120),
  z.refine((text) => plainWords(text) !== ''),
);
const several = <T extends z.ZodMiniType>(item: T) => z.array(item).check(z.minLength(1));

const rowSchema = z.strictObject({
  document: words,
  alsoMetBy: z.optional(z.array(words)),
  catalogueIds: z.optional(z.array(z.union([z.string(), z.int()]))),
  ranks: z.optional(several(words)),
  shipTypes: z.optional(several(words)),
});
const listSchema = z.strictObject({
  name: z.optional(words),
  otherRanks: z.optional(z.array(words)),
  requirements: several(rowSchema),
});

const FILLERS = 'certificate,sertifikat,of,and,in,training,proficiency,vaccination';

/** "BST" means any document of that kind. "Australian Visa" says more than its kind, and means only itself. */
function wantedBy(name: string): Wanted {
  const kind = documentKind(name);
  const [ownKind, phrases = ''] = rowFor(DOCUMENT_WORDS, name) ?? [];
  const ordinary = new Set(`${phrases},${FILLERS}`.split(/[ ,]/));
  const rest = plainWords(withoutGrade(name)).split(' ');
  const saysMore = rest.some((word) => word !== '' && !ordinary.has(word));
  return kind && kind === ownKind && !saysMore ? { kind, grade: gradeIn(name) ?? undefined } : { name };
}

/** So that "Second Engineer" is `secondEngineer`. */
function spelledLike<Known extends string>(known: readonly Known[], written: string): Known | undefined {
  const letters = (text: string): string => plainWords(text).replaceAll(' ', '');
  return known.find((candidate) => letters(candidate) === letters(written));
}

function placeOf(path: PropertyKey[]): string {
  return z.core.toDotPath(path) || '{ }';
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

type Parsed = { list: RequirementList; problem?: undefined } | { list?: undefined; problem: ListProblem };

/** One fault costs the whole list: a part of it could call someone ready who is not. */
export function parseEmployerList(text: string): Parsed {
  if (text.length > MAX_LIST_BYTES) return { problem: { kind: 'tooLarge' } };
  const json = jsonIn(text.trim());
  if (json === undefined) return { problem: { kind: 'notJson' } };
  const { data, error } = listSchema.safeParse(json);
  if (!data) {
    // A misspelt key also leaves the right one missing, and is the better thing to name.
    const unknown = error.issues.find((issue) => issue.code === 'unrecognized_keys');
    return unknown
      ? { problem: { kind: 'unknownKey', detail: placeOf([...unknown.path, ...unknown.keys.slice(0, 1)]) } }
      : { problem: { kind: 'badValue', detail: placeOf(error.issues[0]?.path ?? []) } };
  }

  const otherRanks = (data.otherRanks ?? []).filter((rank) => !spelledLike(RANKS, rank));
  const ranks = [...new Set([...RANKS, ...otherRanks])];
  const rows = data.requirements;
  const unknownRank = rows.flatMap((row) => row.ranks ?? []).find((rank) => !spelledLike(ranks, rank));
  if (unknownRank) return { problem: { kind: 'unknownRank', detail: unknownRank } };
  const unknownShip = rows.flatMap((row) => row.shipTypes ?? []).find((type) => !spelledLike(SHIP_TYPES, type));
  if (unknownShip) return { problem: { kind: 'unknownShipType', detail: unknownShip } };

  const requirements = rows.map(
    (row): Requirement => ({
      key: `employer:${plainWords(row.document)}`,
      name: row.document,
      anyOf: [row.document, ...(row.alsoMetBy ?? [])].map(wantedBy),
      catalogueIds: row.catalogueIds?.map(String),
      ranks: row.ranks?.flatMap((rank) => spelledLike(ranks, rank) ?? []),
      shipTypes: row.shipTypes?.flatMap((type) => spelledLike(SHIP_TYPES, type) ?? []),
    }),
  );
  return { list: { employer: { name: data.name ?? null }, ranks, requirements } };
}
