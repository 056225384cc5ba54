import { IconCloudCheck, IconCloudExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { OfflineCopy } from '@/lib/offline/offline-copy';
import classes from './kept-mark.module.css';

interface KeptMarkProps {
  copy: OfflineCopy;
  words: { kept: string; outdated: string };
}

export function KeptMark({ copy, words }: KeptMarkProps): ReactNode {
  if (copy === 'none') return null;
  return copy === 'current' ? (
    <span className={classes.current} role="img" aria-label={words.kept} title={words.kept}>
      <IconCloudCheck size={15} aria-hidden />
    </span>
  ) : (
    <span className={classes.outdated}>
      <IconCloudExclamation size={15} aria-hidden />
      {words.outdated}
    </span>
  );
}
