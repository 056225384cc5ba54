import type { Grade } from '../pick-lists/kinds';

export const RANKS = [
  'master',
  'chiefOfficer',
  'secondOfficer',
  'thirdOfficer',
  'chiefEngineer',
  'secondEngineer',
  'thirdEngineer',
  'fourthEngineer',
  'bosun',
  'ableSeaman',
  'ordinarySeaman',
  'oiler',
  'wiper',
  'cook',
  'messman',
  'cadet',
] as const;
export type Rank = (typeof RANKS)[number];

export function knownRank(rank: string | null): Rank | undefined {
  return RANKS.find((known) => known === rank);
}

export const SHIP_TYPES = ['cargoShip', 'tanker', 'gasCarrier', 'passengerShip'] as const;
export type ShipType = (typeof SHIP_TYPES)[number];

/** An officer's certificate of competency on unlimited tonnage. Small ships accept a lower level. */
const USUAL_GRADES: Partial<Record<Rank, Grade>> = {
  master: { department: 'deck', level: 1 },
  chiefOfficer: { department: 'deck', level: 2 },
  secondOfficer: { department: 'deck', level: 3 },
  thirdOfficer: { department: 'deck', level: 3 },
  chiefEngineer: { department: 'engine', level: 1 },
  secondEngineer: { department: 'engine', level: 2 },
  thirdEngineer: { department: 'engine', level: 3 },
  fourthEngineer: { department: 'engine', level: 3 },
};

export function usualGradeOf(rank: string | null): Grade | null {
  const known = knownRank(rank);
  return (known && USUAL_GRADES[known]) ?? null;
}
