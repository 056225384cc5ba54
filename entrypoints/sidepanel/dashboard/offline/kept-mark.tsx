import { IconCloudCheck, IconCloudExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { Standing } from '@/lib/documents/standing';
import { offlineCopyOf } from '@/lib/offline/offline-copy';
import classes from './kept-mark.module.css';
import { useKeptFiles } from './use-kept-files';

export function KeptMark({ document }: { document: Standing }): ReactNode {
  const words = useTexts().offline;
  const copy = offlineCopyOf(document, useKeptFiles()[document.id]);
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
