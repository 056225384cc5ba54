import type { CalendarDate } from '../dates/calendar-date';
import { plainWords } from '../pick-lists/kinds';
import { type Service, serviceOf, within } from './counting';
import { rankIn } from './ranks';
import { shipTypeNamed } from './ship-types';
import { latestVoyageFirst, type Voyage } from './voyage';

export interface Totals {
  overall: Service;
  /** The most recent first. Name them with `describeWrittenRank` and `describeShipType`. */
  byRank: { rank: string; service: Service }[];
  /** Voyages with no type come last, under null. */
  byShipType: { shipType: string | null; service: Service }[];
}

/** Days after today are not service yet. */
export function totalsOf(voyages: Voyage[], today: CalendarDate): Totals {
  const served = within(voyages.toSorted(latestVoyageFirst), null, today);
  const types = subtotals(served, ({ shipType }) => shipType && (shipTypeNamed(shipType) ?? shipType));
  return {
    overall: serviceOf(served),
    byRank: subtotals(served, ({ rank }) => rankIn(rank) ?? rank).map(([rank, service]) => ({ rank, service })),
    byShipType: types
      .map(([shipType, service]) => ({ shipType, service }))
      .sort((a, b) => Number(a.shipType === null) - Number(b.shipType === null)),
  };
}

/** Names that differ only in case or punctuation share a total, under the first spelling. */
function subtotals<Name extends string | null>(voyages: Voyage[], nameOf: (voyage: Voyage) => Name): [Name, Service][] {
  const groups = new Map<string, { name: Name; members: Voyage[] }>();
  for (const voyage of voyages) {
    const name = nameOf(voyage);
    const key = plainWords(name ?? '');
    const group = groups.get(key) ?? { name, members: [] };
    group.members.push(voyage);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ name, members }) => [name, serviceOf(members)]);
}
