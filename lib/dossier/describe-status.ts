import { formatDate } from '../dates/format-date';
import { describeTimeLeft } from '../documents/describe-time-left';
import { knownExpiryStatus, knownVerification } from '../documents/document';
import { cardOf, type Standing } from '../documents/standing';
import type { CoreTexts } from '../texts/core';
import type { Dossier } from './dossier';

/** Of the version in force, if it has an end. */
export function timeLeftInForce({ inForce, validity, daysLeft }: Standing, t: CoreTexts): string | null {
  if (!inForce?.expiryDate || daysLeft === null) return null;
  // West of the office, its day ends before ours.
  if (validity === 'expired' && daysLeft >= 0) return t.todo.byOfficeClock;
  return describeTimeLeft(inForce.expiryDate, daysLeft, t);
}

/** What stands beside a row's status. Behind a renewal, the full form gives the date in force too. */
export function describeValidity(document: Standing, form: 'full' | 'brief', t: CoreTexts): string | null {
  const { latest, inForce, validity, daysLeft, daysToLatestExpiry } = document;
  const words = t.documents;
  if (validity === 'unconfirmed') return latest?.pending ? words.status.unconfirmed : null;
  if (!inForce) {
    // A rejected version's days were never the user's to count on.
    if (latest?.verification === 'rejected' || !latest?.expiryDate || daysToLatestExpiry === null) return null;
    return describeTimeLeft(latest.expiryDate, daysToLatestExpiry, t);
  }
  const timeLeft = timeLeftInForce(document, t);
  if (inForce === latest) return timeLeft;
  if (!inForce.expiryDate || daysLeft === null)
    return validity === 'expired' ? words.status.expired : words.inForcePermanently;
  if (form === 'brief') return `${daysLeft < 0 ? words.status.expired : words.inForce} · ${timeLeft}`;
  const date = formatDate(inForce.expiryDate, t);
  return `${daysLeft < 0 ? words.endedOn(date) : words.inForceUntil(date)} · ${timeLeft}`;
}

/** Every status that a row shows or is counted under. An unknown one is in the server's words. */
export function statusesOf({ latest, validity, putAway }: Dossier, t: CoreTexts): string[] {
  const words = t.documents;
  const card = cardOf(validity);
  const verification = knownVerification(latest?.verification ?? null);
  return [
    validity !== 'unverified' && words.status[validity],
    card && words.status[card],
    latest?.pending && validity !== 'replaced' && words.status.pending,
    latest && !knownExpiryStatus(latest.expiryStatus) && latest.expiryStatus,
    verification ? words.verification[verification] : latest?.verification,
    putAway && words.putAway.status,
  ].filter((status) => typeof status === 'string');
}
