// The API has no idempotency key, so whether a send arrived can only be read from the list.
import type { ListedDocument } from '../documents/document';
import { type Baseline, type Save, type SentDetails, targetOf, type Work } from './item';

export type Arrival = 'arrived' | 'absent' | 'cannot-tell' | { copies: number };

export function baselineOf(work: Work, list: ListedDocument[], accepted: Save[] = []): Baseline {
  const row = list.find(({ latest }) => latest !== null && latest.id === targetOf(work));
  return {
    versionIds: list.flatMap(({ latest }) => latest?.id ?? []),
    row: row ? { id: row.id, name: row.name, category: row.category, latest: row.latest } : null,
    accepted: accepted.map(detailsOf),
  };
}

export function arrivalOf(work: Work, baseline: Baseline, list: ListedDocument[]): Arrival {
  if (work.kind === 'save' && work.form.mode !== 'edit') return arrivalOfNewVersion(work, baseline, list);
  const before = baseline.row;
  const after = list.find(({ id }) => id === before?.id);
  if (before?.latest?.verification !== 'draft' || !after?.latest) return 'cannot-tell';
  const submitted = after.latest.verification !== 'draft';
  if (work.kind === 'save') return arrivalOfEdit(work, before, after, submitted);
  if (after.latest.id !== work.versionId) return 'cannot-tell';
  return submitted ? 'arrived' : 'absent';
}

/** The ids of the new versions that show exactly what was sent. */
export function copiesOf(work: Work, baseline: Baseline, list: ListedDocument[]): string[] {
  if (work.kind !== 'save' || work.form.mode === 'edit') return [];
  return newRows(baseline, list).flatMap((row) => (row.latest && shows(row, work) ? row.latest.id : []));
}

/** The one row whose latest version shows this work, which has arrived. Undefined if the list leaves any doubt. */
export function rowOfArrived(work: Work, baseline: Baseline, list: ListedDocument[]): ListedDocument | undefined {
  const isNewVersion = work.kind === 'save' && work.form.mode !== 'edit';
  const [versionId, twin] = isNewVersion ? copiesOf(work, baseline, list) : [targetOf(work)];
  const row = twin ? undefined : list.find(({ latest }) => latest !== null && latest.id === versionId);
  if (!row || (baseline.row && baseline.row.id !== row.id)) return undefined;
  return work.kind === 'submit' || shows(row, work) ? row : undefined;
}

/** Whether the list could not tell the two apart. */
export function areAlike(a: Save, b: Save): boolean {
  return sameDetails(detailsOf(a), detailsOf(b));
}

function newRows({ versionIds, accepted = [] }: Baseline, list: ListedDocument[]): ListedDocument[] {
  const known = new Set(versionIds);
  return list
    .filter(({ latest }) => latest !== null && !known.has(latest.id))
    .filter((row) => !accepted.some((details) => sameDetails(detailsIn(row), details)));
}

function arrivalOfNewVersion(save: Save, baseline: Baseline, list: ListedDocument[]): Arrival {
  const copies = copiesOf(save, baseline, list).length;
  if (copies > 0) return copies > 1 ? { copies } : 'arrived';
  // The server may have altered what we sent, so anything new that resembles it is a doubt.
  const isSuspect = (row: ListedDocument): boolean => row.id === baseline.row?.id || resembles(row, save);
  return newRows(baseline, list).some(isSuspect) ? 'cannot-tell' : 'absent';
}

function resembles({ name, latest }: ListedDocument, { form, values }: Save): boolean {
  return (
    name === null ||
    form.name === null ||
    same(name, form.name) ||
    (values.number !== null && same(latest?.number, values.number)) ||
    // Our name for it comes from a stored list, and the office may have renamed it since.
    (same(latest?.number, values.number) &&
      latest?.issuedDate === values.issuedDate &&
      latest.expiryDate === values.expiryDate)
  );
}

function arrivalOfEdit(save: Save, before: ListedDocument, after: ListedDocument, submitted: boolean): Arrival {
  // The list shows neither a new file nor a change between two choices of the same name.
  if (!save.forReview && shows(before, save)) return 'cannot-tell';
  if (shows(after, save) && (submitted || !save.forReview)) return 'arrived';
  return fingerprint(before) === fingerprint(after) ? 'absent' : 'cannot-tell';
}

function detailsOf({ form, values: { number, issuedDate, expiryDate }, issuer, place }: Save): SentDetails {
  return { name: form.name, number, issuedDate, expiryDate, issuer, place };
}

function detailsIn({ name, latest }: ListedDocument): SentDetails {
  const { number = null, issuedDate = null, expiryDate = null, issuer = null, place = null } = latest ?? {};
  return { name, number, issuedDate, expiryDate, issuer, place };
}

function sameDetails(a: SentDetails, b: SentDetails): boolean {
  return (['name', 'number', 'issuedDate', 'expiryDate', 'issuer', 'place'] as const).every((key) =>
    same(a[key], b[key]),
  );
}

function shows(row: ListedDocument, save: Save): boolean {
  return sameDetails(detailsIn(row), detailsOf(save));
}

/** Laravel trims what it is sent. */
function same(a: string | null | undefined, b: string | null): boolean {
  return (a?.trim() ?? null) === (b?.trim() ?? null);
}

function fingerprint({ name, latest }: ListedDocument): string {
  const { id, number, issuedDate, expiryDate, issuer, place, verification } = latest ?? {};
  return JSON.stringify([name, id, number, issuedDate, expiryDate, issuer, place, verification]);
}
