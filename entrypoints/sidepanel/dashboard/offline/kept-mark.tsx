import { IconCloudCheck, IconCloudExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { Dossier } from '@/lib/dossier/dossier';
import classes from './kept-mark.module.css';

export function KeptMark({ document }: { document: Dossier }): ReactNode {
  const words = useTexts().offline;
  const copy = document.offlineCopy;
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
