import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates/format-date';
import { knownExpiryStatus } from '@/lib/documents/document';
import type { Dossier } from '@/lib/dossier/dossier';
import { describeQueued } from '@/lib/outbox/describe-item';
import type { Texts } from '@/lib/texts/catalogue';
import { useTexts } from '../data/use-texts';
import { orMissing } from './or-missing';
import { StatusBadge, UnknownStatusBadge } from './status-badge';
import classes from './status-cell.module.css';
import { STATUS_LOOK } from './status-look';

export function StatusCell({ document }: { document: Dossier }): ReactNode {
  const t = useTexts();
  const { validity, latest, queued } = document;
  const note = noteOn(document, t);
  // The badge of a pending row says nothing of urgency, so its note does.
  const stressed = latest?.verification !== 'verified' && validity !== 'unverified';
  return (
    <div className={classes.status}>
      {badgeOf(document, t)}
      {note && (
        <span className={classes.note} data-tone={stressed ? STATUS_LOOK[validity].tone : undefined}>
          {note}
        </span>
      )}
      {queued && <span className={classes.note}>{describeQueued(queued, t)}</span>}
    </div>
  );
}

function badgeOf({ latest, validity }: Dossier, t: Texts): ReactNode {
  if (validity === 'replaced') return <StatusBadge status={validity} />;
  if (latest?.pending) return <StatusBadge status="pending" />;
  if (latest?.expiryStatus && !knownExpiryStatus(latest.expiryStatus))
    return <UnknownStatusBadge status={latest.expiryStatus} />;
  if (validity !== 'unverified') return <StatusBadge status={validity} />;
  return latest ? <StatusBadge status="unconfirmed" /> : orMissing(null, t.documents.missing.verification);
}

function noteOn({ latest, inForce, validity, daysLeft, daysToLatestExpiry }: Dossier, t: Texts): string | null {
  const words = t.documents;
  if (validity === 'unconfirmed') return latest?.pending ? words.status.unconfirmed : null;
  // A rejected version's days were never the user's to count on.
  if (!inForce && latest?.verification === 'rejected') return null;
  if (!inForce) return daysToLatestExpiry === null ? null : words.daysLeft(daysToLatestExpiry);
  if (inForce === latest) return daysLeft === null ? null : words.daysLeft(daysLeft);
  if (!inForce.expiryDate || daysLeft === null) return words.inForcePermanently;
  const date = formatDate(inForce.expiryDate, t);
  return `${daysLeft < 0 ? words.endedOn(date) : words.inForceUntil(date)} · ${words.daysLeft(daysLeft)}`;
}
