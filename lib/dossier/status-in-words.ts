// What a row's Status shows, as plain data, so that the worker can store it too.
import { knownExpiryStatus, knownVerification, type Verification } from '../documents/document';
import { describeQueued } from '../outbox/describe-item';
import type { CoreTexts } from '../texts/core';
import { describeValidity, timeLeftInForce } from './describe-status';
import type { Dossier } from './dossier';

export type Status = keyof CoreTexts['documents']['status'];

export type BadgeInWords = { text: string } & (
  | { kind: 'status'; status: Status }
  | { kind: 'verification'; verification?: Verification }
  /** An unknown status is in the server's words. A missing one is a placeholder. */
  | { kind: 'unknown' | 'missing' }
);

export interface StatusInWords {
  badge: BadgeInWords;
  /** One with a status takes that status's colour. */
  notes: { text: string; status?: Status }[];
}

export function statusBadge(status: Status, t: CoreTexts): BadgeInWords {
  return { kind: 'status', status, text: t.documents.status[status] };
}

export function verificationBadge(sent: string, t: CoreTexts): BadgeInWords {
  const verification = knownVerification(sent);
  return { kind: 'verification', verification, text: verification ? t.documents.verification[verification] : sent };
}

function badgeOf({ latest, validity }: Dossier, t: CoreTexts): BadgeInWords {
  if (validity === 'replaced') return statusBadge(validity, t);
  if (latest?.pending) return statusBadge('pending', t);
  if (latest?.expiryStatus && !knownExpiryStatus(latest.expiryStatus))
    return { kind: 'unknown', text: latest.expiryStatus };
  if (validity !== 'unverified') return statusBadge(validity, t);
  return latest ? statusBadge('unconfirmed', t) : { kind: 'missing', text: t.documents.missing.verification };
}

const note = (text: string | null | false, status?: Status): StatusInWords['notes'] => (text ? [{ text, status }] : []);

function notesOf(document: Dossier, form: 'full' | 'brief', t: CoreTexts): StatusInWords['notes'] {
  const { latest, validity, queued } = document;
  // The badge of a pending row says nothing of urgency, so its note does.
  const urgency = latest?.verification !== 'verified' && validity !== 'unverified' ? validity : undefined;
  return [...note(describeValidity(document, form, t), urgency), ...note(queued && describeQueued(queued, t))];
}

export function fullStatus(document: Dossier, t: CoreTexts): StatusInWords {
  const putAway = note(document.putAway && t.documents.putAway.status);
  return { badge: badgeOf(document, t), notes: [...notesOf(document, 'full', t), ...putAway] };
}

/** For a closed row, which has room for one badge: Draft or Rejected says more than Pending. */
export function briefStatus(document: Dossier, t: CoreTexts): StatusInWords {
  const { latest, inForce, validity, putAway } = document;
  // With its renewal put away, a row is about the certificate again.
  if (putAway && inForce && validity !== 'unverified')
    return { badge: statusBadge(validity, t), notes: note(timeLeftInForce(document, t)) };
  const unverified = latest?.verification !== 'verified' && validity !== 'replaced' && latest?.verification;
  return {
    badge: unverified ? verificationBadge(unverified, t) : badgeOf(document, t),
    notes: notesOf(document, 'brief', t),
  };
}
