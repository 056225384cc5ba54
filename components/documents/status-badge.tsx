import type { ReactNode } from 'react';
import { knownVerification, type Verification } from '@/lib/documents/document';
import { useTexts } from '../data/use-texts';
import type { Tone } from '../theme/theme';
import classes from './status-badge.module.css';
import { STATUS_LOOK, type Status } from './status-look';

const VERIFICATION_TONES: Record<Verification, Tone> = {
  verified: 'green',
  waiting: 'yellow',
  rejected: 'red',
  draft: 'grey',
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const t = useTexts();
  const { tone, Icon } = STATUS_LOOK[status];
  return (
    <span className={classes.badge} data-tone={tone}>
      <Icon size={13} aria-hidden />
      {t.documents.status[status]}
    </span>
  );
}

/** A status that we do not know, in the server's words. */
export function UnknownStatusBadge({ status }: { status: string }): ReactNode {
  return (
    <span className={classes.badge} data-tone="grey">
      {status}
    </span>
  );
}

export function VerificationBadge({ status }: { status: string }): ReactNode {
  const t = useTexts();
  const known = knownVerification(status);
  return (
    <span className={`${classes.badge} ${classes.outlined}`} data-tone={known ? VERIFICATION_TONES[known] : 'grey'}>
      {known ? t.documents.verification[known] : status}
    </span>
  );
}
