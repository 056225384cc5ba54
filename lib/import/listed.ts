import { readableEntries } from '../session/personal-item';
import type { ImportEntry } from './entry';

/**
 * The entries that are in the list, in order. One moves by being written to the outbox and then removed here, so
 * between the two it is the outbox that counts. `taken` are the ids of unsent and delivered work.
 */
export function listed(stored: Record<string, ImportEntry | null>, taken: string[]): ImportEntry[] {
  return readableEntries(stored)
    .filter(({ id }) => !taken.includes(id))
    .toSorted((a, b) => a.position - b.position);
}

/** How many entries of the list have a file. */
export function countImporting(stored: Record<string, ImportEntry | null>, taken: string[]): number {
  return listed(stored, taken).filter(({ step }) => step !== 'refused').length;
}
