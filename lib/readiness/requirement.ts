import type { DocumentKind } from '../pick-lists/crew-words';
import { departmentIn, type Grade, gradeIn, plainWords } from '../pick-lists/kinds';
import { type ShipType, usualGradeOf } from './job';
import { type KindOfName, kindOfName } from './plain-names';

/** Any document of a kind, of at least that grade if one is given; or the one document of that name. */
export type Wanted = { kind: DocumentKind; grade?: Grade } | { name: string };

export interface Requirement {
  /** What a waiver or a pick is stored under. */
  key: string;
  /** As the employer or the catalogue writes it. The general guide's names are in the texts, by key. */
  name?: string;
  anyOf: Wanted[];
  catalogueIds?: string[];
  /** Left out, it applies to all. */
  ranks?: readonly string[];
  shipTypes?: readonly ShipType[];
}

export interface RequirementList {
  /** Null for the general guide. */
  employer: { name: string | null } | null;
  ranks: readonly string[];
  requirements: Requirement[];
}

export interface Job {
  rank: string;
  shipType: ShipType | null;
}

export function requirementsFor({ requirements }: RequirementList, { rank, shipType }: Job): Requirement[] {
  return requirements.filter(
    ({ ranks, shipTypes }) =>
      (!ranks || ranks.includes(rank)) && (!shipTypes || shipTypes.some((type) => type === shipType)),
  );
}

/** The higher certificates that stand for a lower one. */
const COVERED_BY: Partial<Record<DocumentKind, DocumentKind[]>> = {
  securityAwareness: ['securityDuties', 'securityOfficer'],
  securityDuties: ['securityOfficer'],
  firstAid: ['medicalCare'],
};

/** A row, an entry of the catalogue or unsent work, with what its name says worked out once. */
export interface Named extends KindOfName {
  name: string | null;
  typeId?: string | null;
  words: string;
}

export function named(name: string | null, typeId?: string | null): Named {
  return { name, typeId, words: plainWords(name ?? ''), ...kindOfName(name ?? '') };
}

export type Fit = 'is' | 'covers' | 'picked';

function fitOfWanted(wanted: Wanted, { name, words, kind, isPlain }: Named, rank: string): Fit | null {
  if ('name' in wanted) return plainWords(wanted.name) === words ? 'is' : null;
  if (!kind || !isPlain) return null;
  if (kind !== wanted.kind) return COVERED_BY[wanted.kind]?.includes(kind) ? 'covers' : null;
  if (wanted.grade) {
    const grade = gradeIn(name ?? '');
    return grade?.department === wanted.grade.department && grade.level <= wanted.grade.level ? 'is' : null;
  }
  const own = usualGradeOf(rank)?.department;
  const isOtherDepartments =
    (kind === 'competency' || kind === 'endorsement') && own && (departmentIn(name ?? '') ?? own) !== own;
  return isOtherDepartments ? null : 'is';
}

/** How a document meets a requirement, if it does. The user's pick overrules an id, and an id the requirement's name. */
export function fitOf(
  { anyOf, catalogueIds }: Requirement,
  document: Named,
  rank: string,
  picked?: string,
): Fit | null {
  if (picked !== undefined) return document.name === picked ? 'picked' : null;
  if (catalogueIds?.some((id) => id === document.typeId)) return 'is';
  const [own, ...others] = anyOf.map((wanted) => fitOfWanted(wanted, document, rank));
  const fits = own === 'is' && catalogueIds?.length && document.typeId ? others : [own, ...others];
  return fits.includes('is') ? 'is' : fits.includes('covers') ? 'covers' : null;
}

/** Whether it would meet the requirement, if its name did not say more. Only the user can tell. */
export function mayMeet(requirement: Requirement, document: Named, rank: string): boolean {
  return fitOf(requirement, { ...document, isPlain: true, typeId: null }, rank) !== null;
}
