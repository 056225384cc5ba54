// The API has no idempotency key, so whether a send arrived can only be read from the list.
import type { ListedDocument } from '../documents/document';
import { type Baseline, type Save, targetOf, type Work } from './item';

export type Arrival = 'arrived' | 'absent' | 'cannot-tell' | { copies: number };

export function baselineOf(work: Work, list: ListedDocument[]): Baseline {
  const row = list.find(({ latest }) => latest !== null && latest.id === targetOf(work));
  return {
    versionIds: list.flatMap(({ latest }) => latest?.id ?? []),
    row: row ? { id: row.id, name: row.name, category: row.category, latest: row.latest } : null,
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

function arrivalOfNewVersion(save: Save, baseline: Baseline, list: ListedDocument[]): Arrival {
  const known = new Set(baseline.versionIds);
  const fresh = list.filter(({ latest }) => latest !== null && !known.has(latest.id));
  const copies = fresh.filter((row) => shows(row, save)).length;
  if (copies > 0) return copies > 1 ? { copies } : 'arrived';
  // The server may have altered what we sent, so anything new that resembles it is a doubt.
  return fresh.some((row) => row.id === baseline.row?.id || resembles(row, save)) ? 'cannot-tell' : 'absent';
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

function shows({ name, latest }: ListedDocument, { form, values, issuer, place }: Save): boolean {
  return (
    same(name, form.name) &&
    same(latest?.number, values.number) &&
    latest?.issuedDate === values.issuedDate &&
    latest.expiryDate === values.expiryDate &&
    same(latest.issuer, issuer) &&
    same(latest.place, place)
  );
}

/** Laravel trims what it is sent. */
function same(a: string | null | undefined, b: string | null): boolean {
  return (a?.trim() ?? null) === (b?.trim() ?? null);
}

function fingerprint({ name, latest }: ListedDocument): string {
  const { id, number, issuedDate, expiryDate, issuer, place, verification } = latest ?? {};
  return JSON.stringify([name, id, number, issuedDate, expiryDate, issuer, place, verification]);
}
