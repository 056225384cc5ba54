import { stillHeld } from '../dossier/put-away';
import { searchFor } from '../dossier/search';
import { fold } from '../input/search';
import { ROUTES } from '../navigation/routes';
import type { CoreTexts } from '../texts/core';
import { describeRow, type RowInWords } from './describe-row';
import { hasExpired } from './place';
import type { TodoRow } from './row';

const MOST_FOUND = 3;

export interface Found extends RowInWords {
  /** Of the version in force. A renewal's is not the user's to give out until it is verified. */
  number: string | null;
  route: string;
}

/** Best first: a name that begins with the query, then one with a number, then one still valid, then the shortest name. */
export function findNumbers(rows: TodoRow[], query: string, t: CoreTexts): Found[] {
  const matches = searchFor(query, t);
  return rows
    .flatMap((row) => {
      const { document } = row;
      if (!document || stillHeld([document]).length === 0 || !matches(document)) return [];
      const name = fold(document.name ?? '');
      const faults = [!name.startsWith(fold(query)), !document.inForce?.number, hasExpired(document)];
      return { row, document, length: name.length, rank: faults.reduce((rank, fault) => rank * 2 + Number(fault), 0) };
    })
    .sort((a, b) => a.rank - b.rank || a.length - b.length)
    .slice(0, MOST_FOUND)
    .map(({ row, document }) => ({
      // The phrase beside a number is about that number, whatever has become of its renewal.
      ...describeRow(document.inForce ? { ...row, reason: { kind: 'none' } } : row, t),
      number: document.inForce?.number || null,
      route: ROUTES.view(document.id),
    }));
}
