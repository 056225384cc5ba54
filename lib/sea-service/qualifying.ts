// Which service counts towards which certificate.
import type { DocumentKind } from '../pick-lists/crew-words';
import { departmentIn, documentKind, gradeIn } from '../pick-lists/kinds';
import type { Span } from './counting';
import { type Department, type Role, roleOf } from './ranks';
import { type Cargo, cargoesOf } from './ship-types';

/** A voyage, or a contract that is planned. */
export interface Stint extends Span {
  rank: string | null;
  shipType: string | null;
}

const TANKER_CERTIFICATES = {
  basicOilChemical: { cargoes: ['oil', 'chemical'], forOfficers: false },
  advancedOil: { cargoes: ['oil'], forOfficers: true },
  advancedChemical: { cargoes: ['chemical'], forOfficers: true },
  basicGas: { cargoes: ['gas'], forOfficers: false },
  advancedGas: { cargoes: ['gas'], forOfficers: true },
} satisfies Partial<Record<DocumentKind, { cargoes: Cargo[]; forOfficers: boolean }>>;
type TankerKind = keyof typeof TANKER_CERTIFICATES;

/** A certificate of competency goes by its department, and is `officer` if its name gives none. */
export type Need = Department | 'officer' | TankerKind;

export function isTankerKind(kind: string | null): kind is TankerKind {
  return kind !== null && kind in TANKER_CERTIFICATES;
}

/** Null for a document that service does not revalidate. */
export function needOf(name: string): Need | null {
  const kind = documentKind(name);
  if (kind === 'competency') return gradeIn(name)?.department ?? departmentIn(name) ?? 'officer';
  if (kind === 'etoCompetency') return 'electrical';
  return isTankerKind(kind) ? kind : null;
}

/** Whether it counts, or else what does not tell. */
export type Counts = 'yes' | 'no' | Doubt;
export type Doubt = 'rank' | 'shipType' | 'department';

export function countsTowards(need: Need, { rank, shipType }: Stint): Counts {
  const role = rank === null ? null : roleOf(rank);
  if (!isTankerKind(need)) {
    if (role === null) return isOtherDepartment(need, rank) ? 'no' : 'rank';
    if (need === 'officer') return isOfficer(role) ? 'department' : 'no';
    return role === need ? 'yes' : 'no';
  }
  const { cargoes, forOfficers } = TANKER_CERTIFICATES[need];
  const carried = cargoesOf(shipType)?.map((cargo) => cargoes.some((wanted) => wanted === cargo));
  if (carried?.includes(true) === false || (forOfficers && role !== null && !isOfficer(role))) return 'no';
  if (!carried?.every(Boolean)) return 'shipType';
  // Only cargo duties count, which a cadet or a cook may not have had.
  return isOfficer(role) || role === 'rating' ? 'yes' : 'rank';
}

export function isOfficer(role: Role | null): role is Department {
  return role === 'deck' || role === 'engine' || role === 'electrical';
}

/** A "Junior Engineer" may or may not be an officer, but is not on deck. */
function isOtherDepartment(need: Need, rank: string | null): boolean {
  const department = departmentIn(rank ?? '');
  return department === 'deck'
    ? need === 'engine' || need === 'electrical'
    : department === 'engine' && need === 'deck';
}
