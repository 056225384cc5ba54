// What the viewer says of one version. Only the version in force is ever called valid.
import type { CalendarDate } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import { describeTimeLeft } from '../documents/describe-time-left';
import { expiryOf } from '../documents/document';
import type { Standing } from '../documents/standing';
import type { Texts } from '../texts/catalogue';
import { type BadgeInWords, statusBadge, verificationBadge } from './status-in-words';
import type { Paper } from './version-to-view';

export interface PaperInWords {
  /** Tells it from the document's other versions. */
  title: string;
  isValid: boolean;
  expiry: { label: string; date: string } | null;
  badge: BadgeInWords;
  /** Where it stands, in the list of versions. */
  standing: string;
}

type Verdict = Pick<PaperInWords, 'isValid' | 'badge' | 'standing'>;

function ofVersionInForce({ validity, daysLeft }: Standing, expiry: CalendarDate | null, t: Texts): Verdict {
  const status = validity === 'unverified' ? 'unconfirmed' : validity;
  const badge = statusBadge(status, t);
  // On the day of a fetch the server's status stands, and its day can differ from ours.
  const isValid = !['expired', 'unconfirmed', 'replaced'].includes(status) && (daysLeft ?? 0) >= 0;
  if (!isValid) {
    const shown = status === 'unconfirmed' ? badge : statusBadge('expired', t);
    return { isValid, badge: shown, standing: shown.text };
  }
  const text = expiry && daysLeft !== null ? describeTimeLeft(expiry, daysLeft, t) : badge.text;
  return { isValid, badge: { ...badge, text }, standing: t.viewer.inForce };
}

function ofLaterVersion({ version, unsent }: Paper, t: Texts): Verdict {
  const words = t.viewer;
  if (unsent) {
    const { state } = unsent;
    const text = state.step === 'held' ? words.scheduled : t.outbox.onDocument[state.step];
    const standing = state.step === 'held' ? t.todo.scheduled(formatDate(state.until, t)) : text;
    return { isValid: false, badge: { kind: 'status', status: 'pending', text }, standing };
  }
  const badge = version.verification ? verificationBadge(version.verification, t) : statusBadge('unconfirmed', t);
  return { isValid: false, badge, standing: badge.text };
}

/** `document` is null for a new document that is still in the outbox. */
export function describePaper(paper: Paper, document: Standing | null, t: Texts): PaperInWords {
  const words = t.viewer;
  const { version } = paper;
  const expiry = expiryOf(version);
  const isInForce = document !== null && version.id === document.inForce?.id;
  const verdict = isInForce ? ofVersionInForce(document, expiry, t) : ofLaterVersion(paper, t);
  const date = expiry && formatDate(expiry, t);
  const numbered = version.version ? t.documents.versionNumber(version.version) : words.unnumbered;
  const name = !isInForce && document?.inForce ? words.renewal : numbered;
  return {
    ...verdict,
    title: date ? words.until(name, date) : name,
    expiry: date ? { label: verdict.isValid ? words.validUntil : words.expiryDate, date } : null,
  };
}
