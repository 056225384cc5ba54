import { knownVerification } from '../documents/document';
import { describeEarlyRenewal } from '../outbox/describe-item';
import type { Texts } from '../texts/catalogue';
import type { Dossier } from './dossier';

export function whyNotEditable(verification: string | null, t: Texts): string | null {
  if (verification === 'draft') return null;
  const known = knownVerification(verification);
  return t.form.notAllowed.notADraft(
    known ? t.documents.verification[known] : (verification ?? t.documents.missing.verification),
  );
}

/** `document` is the row whose latest version was asked for, if there is one. */
export function whyNotRenewable(
  document: Dossier | undefined,
  { shared }: { shared: boolean },
  t: Texts,
): string | null {
  const words = t.form.notAllowed;
  if (!document) return words.superseded;
  const { renew, createAgain, renewalOpensOn } = document.actions;
  if (renew) return null;
  if (renewalOpensOn) return shared ? describeEarlyRenewal(renewalOpensOn, { shared }, t) : null;
  if (document.validity === 'replaced') return words.replaced;
  if (createAgain) return words.neverVerified;
  if (document.latest?.verification === 'draft') return words.isDraft;
  if (document.latest?.verification === 'waiting') return words.isWaiting;
  return document.validity === 'permanent' ? words.permanent : words.other;
}
