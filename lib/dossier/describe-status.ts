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

/** The version in force behind a later one, with its date. */
export function describeInForce(document: Standing, t: CoreTexts): string | null {
  const { latest, inForce, validity, daysLeft } = document;
  const words = t.documents;
  if (!inForce || inForce === latest || validity === 'unconfirmed') return null;
  if (!inForce.expiryDate || daysLeft === null)
    return validity === 'expired' ? words.status.expired : words.inForcePermanently;
  const date = formatDate(inForce.expiryDate, t);
  return `${daysLeft < 0 ? words.endedOn(date) : words.inForceUntil(date)} · ${timeLeftInForce(document, t)}`;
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
