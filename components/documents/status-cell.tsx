import type { ReactNode } from 'react';
import { knownExpiryStatus } from '@/lib/documents/document';
import { describeValidity, timeLeftInForce } from '@/lib/dossier/describe-status';
import type { Dossier } from '@/lib/dossier/dossier';
import { describeQueued } from '@/lib/outbox/describe-item';
import type { Texts } from '@/lib/texts/catalogue';
import { useTexts } from '../data/use-texts';
import type { Tone } from '../theme/theme';
import { orMissing } from './or-missing';
import { StatusBadge, UnknownStatusBadge, VerificationBadge } from './status-badge';
import classes from './status-cell.module.css';
import { STATUS_LOOK } from './status-look';

export function StatusCell({ document }: { document: Dossier }): ReactNode {
  const t = useTexts();
  const { queued, putAway } = document;
  return (
    <span className={classes.status}>
      {badgeOf(document, t)}
      {note(describeValidity(document, 'full', t), toneOf(document))}
      {note(queued && describeQueued(queued, t))}
      {note(putAway ? t.documents.putAway.status : null)}
    </span>
  );
}

/** For a closed row, which has room for one badge: Draft or Rejected says more than Pending. */
export function BriefStatus({ document }: { document: Dossier }): ReactNode {
  const t = useTexts();
  const { latest, inForce, validity, queued, putAway } = document;
  // With its renewal put away, a row is about the certificate again.
  if (putAway && inForce && validity !== 'unverified') {
    return (
      <>
        <StatusBadge status={validity} />
        {note(timeLeftInForce(document, t))}
      </>
    );
  }
  const unverified = latest?.verification !== 'verified' && validity !== 'replaced' && latest?.verification;
  return (
    <>
      {unverified ? <VerificationBadge status={unverified} /> : badgeOf(document, t)}
      {note(describeValidity(document, 'brief', t), toneOf(document))}
      {note(queued && describeQueued(queued, t))}
    </>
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

/** The badge of a pending row says nothing of urgency, so its note does. */
function toneOf({ latest, validity }: Dossier): Tone | undefined {
  return latest?.verification !== 'verified' && validity !== 'unverified' ? STATUS_LOOK[validity].tone : undefined;
}

function note(text: string | null, tone?: Tone): ReactNode {
  return (
    text && (
      <span className={classes.note} data-tone={tone}>
        {text}
      </span>
    )
  );
}
