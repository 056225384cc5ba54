// What can be handed over, and what is ticked to begin with.
import type { CalendarDate } from '../dates/calendar-date';
import { expiryOf, type Version } from '../documents/document';
import { cardOf, type Standing } from '../documents/standing';
import type { DocumentKind } from '../pick-lists/crew-words';
import { documentKind, rowFor } from '../pick-lists/kinds';

/** One file of a document. An unverified one has nothing in force, so it borrows no date or status from another. */
export interface Enclosure extends Standing {
  version: Version;
}

const PRIVATE_KINDS: (DocumentKind | null)[] = ['familyCard', 'birthCertificate', 'nationalId', 'taxId'];
/** Of the private papers that have no kind. */
const PRIVATE_WORDS = 'marriage,nikah,perkawinan,bank,rekening,tabungan,bpjs';

/** Of each document, the version in force and then a later one that is not verified. */
export function enclosuresOf(documents: Standing[]): Enclosure[] {
  return documents.flatMap((document) => {
    const { inForce, latest } = document;
    const enclosures: Enclosure[] = inForce ? [{ ...document, version: inForce }] : [];
    if (!latest || latest.id === inForce?.id) return enclosures;
    return [...enclosures, { ...document, version: latest, inForce: null, validity: 'unverified', daysLeft: null }];
  });
}

/** An unverified one goes by its own date. */
export function hasExpired({ inForce, validity, version }: Enclosure, today: CalendarDate): boolean {
  const expiry = expiryOf(version);
  return inForce ? validity === 'expired' : expiry !== null && expiry < today;
}

function isPrivate(name: string): boolean {
  return PRIVATE_KINDS.includes(documentKind(name)) || rowFor([[true, PRIVATE_WORDS]], name) !== undefined;
}

/** At most one of each document. `requiredIds` is null when the job is not known. */
export function preselected(enclosures: Enclosure[], requiredIds: string[] | null, today: CalendarDate): Enclosure[] {
  const usable = enclosures
    .filter((enclosure) => !hasExpired(enclosure, today) && enclosure.version.verification !== 'rejected')
    .filter(({ id }, index, all) => all[index - 1]?.id !== id);
  if (requiredIds) return usable.filter(({ id }) => requiredIds.includes(id));

  const forWork = usable.filter(({ name }) => !isPrivate(name ?? ''));
  const valid = forWork.filter(({ validity }) => cardOf(validity) !== null);
  // A new hire has nothing verified yet, and still has to hand something over.
  return valid.length > 0 ? valid : forWork;
}
