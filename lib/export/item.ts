// What can be handed over.
import type { CalendarDate } from '../dates/calendar-date';
import { expiryOf } from '../documents/document';
import type { Standing } from '../documents/standing';
import type { Dossier } from '../dossier/dossier';
import { laterPapersOf, type Paper, unsentIdOf, unsentPapersOf } from '../dossier/version-to-view';
import { isUnderWay, type OutboxItem } from '../outbox/item';
import type { DocumentKind } from '../pick-lists/crew-words';
import { kindOfName } from '../readiness/plain-names';

/** One file of a document. An unverified one has nothing in force, so it borrows no date or status from another. */
export interface ExportItem extends Standing, Paper {}

type Row = Pick<Standing, 'id' | 'name' | 'typeId' | 'category'>;

/** An agent looks for these before anything else. */
const FIRST_KINDS: DocumentKind[] = ['passport', 'seamansBook'];

function unverified({ id, name, typeId, category }: Row, { version, unsent }: Paper): ExportItem {
  return {
    id,
    name,
    typeId,
    category,
    version,
    unsent,
    latest: version,
    earlier: 'none',
    historyChecked: true,
    inForce: null,
    validity: 'unverified',
    daysLeft: null,
    daysToLatestExpiry: null,
  };
}

/** Each document's files from the oldest to the newest, and then the new documents in the outbox. */
export function exportItemsOf(
  documents: Dossier[],
  items: OutboxItem[],
  categories: { id: string; name: string }[],
): ExportItem[] {
  const listed = documents.flatMap((document): ExportItem[] => [
    ...(document.inForce ? [{ ...document, version: document.inForce, unsent: null }] : []),
    ...(document.putAway ? [] : laterPapersOf(document)).map((paper) => unverified(document, paper)),
  ]);
  const apart = items.filter(isUnderWay).flatMap((item) => {
    const { id, work } = item;
    if (work.kind !== 'save' || listed.some(({ unsent }) => unsent?.id === id)) return [];
    const { categoryId, documentTypeId } = work.values;
    const category = categories.find((one) => one.id === categoryId)?.name ?? null;
    const row = { id: unsentIdOf(id), name: work.form.name, typeId: documentTypeId ?? undefined, category };
    return unsentPapersOf(item).map((paper) => unverified(row, paper));
  });
  return [...listed, ...apart];
}

/** Keeps the order of the rest. */
export function identityFirst(exportItems: ExportItem[]): ExportItem[] {
  const placeOf = ({ name }: ExportItem): number => {
    const { kind, isPlain } = kindOfName(name ?? '');
    return kind && isPlain && FIRST_KINDS.includes(kind) ? FIRST_KINDS.indexOf(kind) : FIRST_KINDS.length;
  };
  return exportItems.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** An unverified one goes by its own date. */
export function hasItemExpired({ inForce, validity, version }: ExportItem, today: CalendarDate): boolean {
  const expiry = expiryOf(version);
  return inForce ? validity === 'expired' : expiry !== null && expiry < today;
}

export function isPermanent({ validity, version }: ExportItem): boolean {
  return validity === 'permanent' || version.expiryStatus === 'permanent';
}

/** Work that was ticked in the outbox stays ticked when it arrives and becomes a version. */
export function stillChosen(exportItems: ExportItem[], picked: ExportItem[]): ExportItem[] {
  const ids = new Set(exportItems.map(({ version }) => version.id));
  const isSame = (now: ExportItem, then: ExportItem): boolean =>
    then.unsent && !ids.has(then.version.id)
      ? !now.inForce &&
        now.name === then.name &&
        now.version.number === then.version.number &&
        now.version.issuedDate === then.version.issuedDate
      : now.version.id === then.version.id;
  return exportItems.filter((now) => picked.some((then) => isSame(now, then)));
}
