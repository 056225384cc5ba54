import { personalCollection, readableEntries } from '../session/personal-item';
import type { Owner } from '../session/session';
import { isSameVoyage, MOST_VOYAGES, type Voyage, voyageSchema } from './voyage';

export const voyages = personalCollection<Voyage>('lasting', 'voyage', {
  schema: voyageSchema,
  backup: { part: 'voyages', isSame: isSameVoyage, most: MOST_VOYAGES },
});

/** `room` is how many more would have fitted. */
export type Adding = { kind: 'added'; added: Voyage[] } | { kind: 'too-many'; room: number };

/** Skips those that are there already. If the rest would pass the limit, none is added. */
export async function addVoyages(owner: Owner, list: Voyage[]): Promise<Adding> {
  const held = readableEntries(await voyages(owner).read());
  const added: Voyage[] = [];
  for (const voyage of list) {
    const isDouble = (other: Voyage): boolean => other.id === voyage.id || isSameVoyage(other, voyage);
    if (!held.some(isDouble) && !added.some(isDouble)) added.push(voyage);
  }
  const room = Math.max(0, MOST_VOYAGES - held.length);
  if (added.length > room) return { kind: 'too-many', room };
  await Promise.all(added.map((voyage) => voyages(owner).entry(voyage.id).write(voyage)));
  return { kind: 'added', added };
}

/** Changes the voyage with that id, or adds it. */
export async function saveVoyage(owner: Owner, voyage: Voyage): Promise<'saved' | 'double' | 'too-many'> {
  const others = readableEntries(await voyages(owner).read()).filter(({ id }) => id !== voyage.id);
  if (others.some((other) => isSameVoyage(other, voyage))) return 'double';
  if (others.length >= MOST_VOYAGES) return 'too-many';
  await voyages(owner).entry(voyage.id).write(voyage);
  return 'saved';
}
