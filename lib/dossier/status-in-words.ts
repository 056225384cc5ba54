import { knownVerification, type Verification } from '../documents/document';
import type { CoreTexts } from '../texts/core';

export type Status = keyof CoreTexts['documents']['status'];

export type BadgeInWords = { text: string } & (
  | { kind: 'status'; status: Status }
  | { kind: 'verification'; verification?: Verification }
  /** An unknown status is in the server's words. A missing one is a placeholder. */
  | { kind: 'unknown' | 'missing' }
);

export function statusBadge(status: Status, t: CoreTexts): BadgeInWords {
  return { kind: 'status', status, text: t.documents.status[status] };
}

export function verificationBadge(sent: string, t: CoreTexts): BadgeInWords {
  const verification = knownVerification(sent);
  return { kind: 'verification', verification, text: verification ? t.documents.verification[verification] : sent };
}
