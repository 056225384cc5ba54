// The API has no delete, so a draft or a rejected version that the user has given up on is put away on this computer.
import * as z from 'zod/mini';
import type { ListedDocument } from '../documents/document';
import type { Standing } from '../documents/standing';

/** By the master record's id. An entry holds for one version in one status, so any news brings the row back. */
export const putAwaySchema = z.record(z.string(), z.object({ versionId: z.string(), verification: z.string() }));
export type PutAway = z.infer<typeof putAwaySchema>;

export function isPutAway({ id, latest }: ListedDocument, putAway: PutAway): boolean {
  const entry = putAway[id];
  return entry !== undefined && entry.versionId === latest?.id && entry.verification === latest.verification;
}

export function withPutAway(putAway: PutAway, { id, latest }: ListedDocument): PutAway {
  if (!latest?.verification) return putAway;
  return { ...putAway, [id]: { versionId: latest.id, verification: latest.verification } };
}

export function withBroughtBack(putAway: PutAway, { id }: ListedDocument): PutAway {
  const { [id]: _broughtBack, ...others } = putAway;
  return others;
}

/** Saving a draft changes neither its version nor its status, and yet the user has taken it up again. */
export function withTakenUp(putAway: PutAway, versionId: string): PutAway {
  const others = Object.entries(putAway).filter(([, entry]) => entry.versionId !== versionId);
  return others.length === Object.keys(putAway).length ? putAway : Object.fromEntries(others);
}

/** A row stays in the list while a certificate is, or may be, in force behind what was put away. */
export function isListed({ putAway, validity }: Pick<Standing, 'validity'> & { putAway: boolean }): boolean {
  return !putAway || (validity !== 'unverified' && validity !== 'replaced');
}

/** Leaves out the rows that the user is done with: those that are replaced, and those that have left the list. */
export function stillHeld<Document extends Standing & { putAway: boolean }>(documents: Document[]): Document[] {
  return documents.filter((document) => document.validity !== 'replaced' && isListed(document));
}
