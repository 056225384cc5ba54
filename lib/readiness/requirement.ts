import type { DocumentKind } from '../pick-lists/crew-words';
import { departmentIn, documentKind, type Grade, gradeIn, plainWords } from '../pick-lists/kinds';
import { type ShipType, usualGradeOf } from './job';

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
export interface Named {
  name: string | null;
  typeId?: string | null;
  words: string;
  kind: DocumentKind | null;
}

export function named(name: string | null, typeId?: string | null): Named {
  return { name, typeId, words: plainWords(name ?? ''), kind: documentKind(name ?? '') };
}

export type Fit = 'is' | 'covers' | 'picked';

function fitOfWanted(wanted: Wanted, { name, words, kind }: Named, rank: string): Fit | null {
  if ('name' in wanted) return plainWords(wanted.name) === words ? 'is' : null;
  if (kind !== wanted.kind) return kind && COVERED_BY[wanted.kind]?.includes(kind) ? 'covers' : null;
  if (wanted.grade) {
    const grade = gradeIn(name ?? '');
    return grade?.department === wanted.grade.department && grade.level <= wanted.grade.level ? 'is' : null;
  }
  const own = usualGradeOf(rank)?.department;
  const isOtherDepartments =
    (kind === 'competency' || kind === 'endorsement') && own && (departmentIn(name ?? '') ?? own) !== own;
  return isOtherDepartments ? null : 'is';
}

/** How a document meets a requirement, if it does. The user's pick overrules everything else. */
export function fitOf(requirement: Requirement, document: Named, rank: string, picked?: string): Fit | null {
  if (picked !== undefined) return document.name === picked ? 'picked' : null;
  if (requirement.catalogueIds?.some((id) => id === document.typeId)) return 'is';
  const fits = requirement.anyOf.map((wanted) => fitOfWanted(wanted, document, rank));
  return fits.includes('is') ? 'is' : fits.includes('covers') ? 'covers' : null;
}
