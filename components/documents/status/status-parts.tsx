import type { ReactNode } from 'react';
import type { Verification } from '@/lib/documents/document';
import type { BadgeInWords } from '@/lib/dossier/status-in-words';
import type { Tone } from '../../theme/theme';
import { orMissing } from '../or-missing';
import classes from './status-parts.module.css';
import { STATUS_STYLES } from './status-styles';

const VERIFICATION_TONES: Record<Verification, Tone> = {
  verified: 'green',
  waiting: 'yellow',
  rejected: 'red',
  draft: 'grey',
};

export function Pill({ badge }: { badge: BadgeInWords }): ReactNode {
  if (badge.kind === 'missing') return orMissing(null, badge.text);
  if (badge.kind === 'verification') {
    const tone = badge.verification ? VERIFICATION_TONES[badge.verification] : 'grey';
    return (
      <span className={`${classes.badge} ${classes.outlined}`} data-tone={tone}>
        {badge.text}
      </span>
    );
  }
  const style = badge.kind === 'status' ? STATUS_STYLES[badge.status] : null;
  return (
    <span className={classes.badge} data-tone={style?.tone ?? 'grey'}>
      {style && <style.Icon size={13} aria-hidden />}
      {badge.text}
    </span>
  );
}
