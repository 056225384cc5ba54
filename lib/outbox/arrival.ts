// The API has no idempotency key, so whether a send arrived can only be read from the list.
import type { ListedDocument, Version } from '../documents/document';
import { newestFirst } from '../documents/in-force';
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

/** The rows that leave it in doubt, and whose history could show the work under a later version. */
export function rowsThatMayHide(work: Work, baseline: Baseline, list: ListedDocument[]): ListedDocument[] {
  if (work.kind !== 'save' || work.form.mode === 'edit') return [];
  return suspectRows(work, baseline, list).filter(({ latest }) => latest?.version !== 1);
}

/** Only a version that is later than those which were known before counts. */
export function isInHistory(work: Work, baseline: Baseline, row: ListedDocument, versions: Version[]): boolean {
  const ordered = versions.toSorted(newestFirst);
  const firstKnown = ordered.findIndex(({ id }) => baseline.versionIds.includes(id));
  const later = firstKnown < 0 ? ordered : ordered.slice(0, firstKnown);
  return work.kind === 'save' && later.some((latest) => shows({ ...row, latest }, work));
}

/** With no baseline, whether the list has what may be this new document, perhaps from before a slip was corrected. */
export function hasLookalikeIn(list: ListedDocument[], save: Save): boolean {
  return list.some((row) => {
    const { latest } = row;
    if (!latest || latest.verification === 'rejected' || !same(row.name, save.form.name)) return false;
    const agrees = (key: 'number' | 'issuedDate'): boolean =>
      latest[key] !== null && same(latest[key], save.values[key]);
    return agrees('number') || agrees('issuedDate') || shows(row, save);
  });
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
  return suspectRows(save, baseline, list).length > 0 ? 'cannot-tell' : 'absent';
}

/** The server may have altered what we sent, so anything new that resembles it is a doubt. */
function suspectRows(save: Save, baseline: Baseline, list: ListedDocument[]): ListedDocument[] {
  return newRows(baseline, list).filter((row) => row.id === baseline.row?.id || resembles(row, save));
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
