import { DAY } from '../dates/durations';
import { type Span, within } from './counting';
import type { Voyage } from './voyage';

export interface Overlap {
  ship: string;
  days: number;
}

/** With the other voyage that shares the most days. */
export function overlapOf({ id, signOn, signOff }: Span & { id: string }, voyages: Voyage[]): Overlap | null {
  const others = voyages.filter((other) => other.id !== id && other.signOn <= signOff && other.signOff >= signOn);
  return within(others, signOn, signOff)
    .map((shared) => ({ ship: shared.ship, days: daysIn(shared) }))
    .reduce<Overlap | null>((most, overlap) => (most && most.days >= overlap.days ? most : overlap), null);
}

/** Without date-fns, which would take seconds over 500 voyages that all overlap. A date alone is parsed as UTC. */
function daysIn({ signOn, signOff }: Span): number {
  return (Date.parse(signOff) - Date.parse(signOn)) / DAY + 1;
}
