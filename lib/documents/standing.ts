import { type CalendarDate, daysBetween } from '../dates/calendar-date';
import {
  type Card,
  type Counts,
  type CrewDocument,
  type ExpiryStatus,
  expiryOf,
  knownExpiryStatus,
  type Snapshot,
  type Version,
} from './document';
import { versionInForce } from './in-force';

const TWO_WEEKS = 14;
export const ONE_MONTH = 30;

/**
 * `unverified` has no version in force. `unconfirmed` may have one, but we cannot tell until when.
 * `replaced` was rejected and has been created again. The API has no delete, so it stays listed and counts nowhere.
 */
export type Validity = ExpiryStatus | 'unconfirmed' | 'unverified' | 'replaced';

/** A document as it stands on one day. */
export interface Standing extends CrewDocument {
  inForce: Version | null;
  validity: Validity;
  /** Of the version in force. */
  daysLeft: number | null;
  daysToLatestExpiry: number | null;
}

/** A document is valid through its expiry day, when 0 days are left. */
function statusByDaysLeft(daysLeft: number): ExpiryStatus {
  if (daysLeft < 0) return 'expired';
  if (daysLeft < TWO_WEEKS) return 'twoWeeks';
  return daysLeft < ONE_MONTH ? 'oneMonth' : 'active';
}

export function standingOf(document: CrewDocument, fetchedOn: CalendarDate, today: CalendarDate): Standing {
  const inForce = versionInForce(document);
  const daysTo = (version: Version | null): number | null => {
    const expiry = version && expiryOf(version);
    return expiry ? daysBetween(today, expiry) : null;
  };
  const daysLeft = daysTo(inForce);
  return {
    ...document,
    inForce,
    validity: validityOf(document, inForce, daysLeft, fetchedOn === today),
    daysLeft,
    daysToLatestExpiry: inForce === document.latest ? daysLeft : daysTo(document.latest),
  };
}

function validityOf(
  document: CrewDocument,
  inForce: Version | null,
  daysLeft: number | null,
  fetchedToday: boolean,
): Validity {
  if (!inForce) return document.earlier === 'unconfirmed' ? 'unconfirmed' : 'unverified';
  const sent = knownExpiryStatus(inForce.expiryStatus);
  if (sent && fetchedToday && inForce === document.latest) return sent;
  if (daysLeft !== null) return statusByDaysLeft(daysLeft);
  if (sent === 'expired' || sent === 'permanent') return sent;
  // A history need not carry expiry statuses, but a kind of document is permanent in every version.
  return document.latest?.expiryStatus === 'permanent' ? 'permanent' : 'unconfirmed';
}

export function standingsOf({ documents, fetchedOn }: Snapshot, today: CalendarDate): Standing[] {
  return documents.map((document) => {
    const standing = standingOf(document, fetchedOn, today);
    return isReplaced(document, documents) ? { ...standing, validity: 'replaced' } : standing;
  });
}

/** The list does not link a document to the one it was made from, so a later one of its kind and issuer stands for that. */
function isReplaced({ id, name, category, latest, earlier }: CrewDocument, all: CrewDocument[]): boolean {
  if (name === null || latest?.verification !== 'rejected' || earlier !== 'none') return false;
  return all.some(
    (other) =>
      other.name === name &&
      other.category === category &&
      other.latest?.issuer === latest.issuer &&
      Number(other.id) > Number(id),
  );
}

export function withoutReplaced<Document extends Standing>(documents: Document[]): Document[] {
  return documents.filter(({ validity }) => validity !== 'replaced');
}

/** The last day of the version in force. */
export function expiryInForce({ inForce }: Standing): CalendarDate | null {
  return inForce && expiryOf(inForce);
}

/** The date that a row is sorted by: of the version in force, or with none its own. */
export function expiryToSortBy(document: Standing): CalendarDate | null {
  const { latest, validity } = document;
  return validity === 'unverified' && latest ? expiryOf(latest) : expiryInForce(document);
}

export function cardOf(validity: Validity): Card | null {
  if (validity === 'unconfirmed' || validity === 'unverified' || validity === 'replaced') return null;
  return validity === 'permanent' ? 'active' : validity;
}

export function countsOf(snapshot: Snapshot, today: CalendarDate): Counts {
  const cards = standingsOf(snapshot, today).map(({ validity }) => cardOf(validity));
  const count = (card: Card): number => {
    const own = cards.filter((other) => other === card).length;
    return snapshot.fetchedOn === today ? Math.max(own, snapshot.serverCounts[card]) : own;
  };
  return {
    active: count('active'),
    oneMonth: count('oneMonth'),
    twoWeeks: count('twoWeeks'),
    expired: count('expired'),
  };
}
