// The versions of a document that can be shown or handed over, on the server or still in the outbox.
import type { Version } from '../documents/document';
import type { StoredFile } from '../files/stored-file';
import { fileOf, type OutboxItem, reasonOf, type Save, targetOf } from '../outbox/item';
import { mayHoldRemovedPage } from '../scans/attachment';
import type { Dossier } from './dossier';

export interface Paper {
  version: Version;
  /** The work in the outbox that its values come from. */
  unsent: OutboxItem | null;
}

/** Stands in for the ids that the server has yet to give. */
export function unsentIdOf(itemId: string): string {
  return `unsent:${itemId}`;
}

export function isUnsentId(id: string): boolean {
  return id.startsWith(unsentIdOf(''));
}

/** Its id stands for its file, which is the item's own unless an edit has kept the draft's. */
function versionOf({ id }: OutboxItem, work: Save, fileId = unsentIdOf(id)): Version {
  const { number, issuedDate, expiryDate } = work.values;
  const { issuer, place } = work;
  return {
    id: fileId,
    version: null,
    number,
    issuedDate,
    expiryDate,
    issuer,
    place,
    verification: work.forReview ? 'waiting' : 'draft',
    expiryStatus: null,
    pending: false,
  };
}

/** None if the item has no file that is fit to show. */
export function unsentPapersOf(item: OutboxItem): Paper[] {
  const file = fileOf(item.work);
  if (item.work.kind !== 'save' || !file || reasonOf(item) === 'file-gone' || mayHoldRemovedPage(file)) return [];
  return [{ version: versionOf(item, item.work), unsent: item }];
}

/** The latest version as the work in the outbox will leave it, and then a renewal in the outbox. */
export function laterPapersOf({ inForce, latest, queued }: Dossier): Paper[] {
  const listed = latest && latest.id !== inForce?.id ? [{ version: latest, unsent: null }] : [];
  if (!queued || !latest || targetOf(queued.work) === null) return listed;
  const { work } = queued;
  if (work.kind === 'submit') {
    return listed.map(({ version }) => ({ version: { ...version, verification: 'waiting' }, unsent: queued }));
  }
  const own = unsentPapersOf(queued);
  // The office may have changed the version since the edit was made.
  if (work.form.mode === 'renew' || latest.verification !== 'draft') return [...listed, ...own];
  return work.form.entries.file ? own : [{ version: versionOf(queued, work, latest.id), unsent: queued }];
}

/** Newest first. A version on the server is listed even when the edit that replaces it has lost its file. */
export function papersOf(document: Dossier): Paper[] {
  const { inForce, latest } = document;
  const later = laterPapersOf(document).toReversed();
  if (later.length === 0 && latest && latest.id !== inForce?.id) later.push({ version: latest, unsent: null });
  return inForce ? [...later, { version: inForce, unsent: null }] : later;
}

/** The version in force is the one to show an inspector, so it comes first unless another is asked for. */
export function versionToView(papers: Paper[], inForce: Version | null, askedId: string | null): Paper | undefined {
  const withId = (id: string | undefined): Paper | undefined => papers.find(({ version }) => version.id === id);
  // A version that is asked for and not listed has given way to the newest.
  return withId(askedId ?? inForce?.id) ?? papers[0];
}

/** Its file, if that is in the outbox. */
export function unsentFileOf({ unsent }: Paper): StoredFile | null {
  return unsent && fileOf(unsent.work);
}
