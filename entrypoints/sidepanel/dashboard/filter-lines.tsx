import { IconArchive, IconFilter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { describeFilter, type StatusFilter } from '@/lib/todo/filter';
import classes from './filter-lines.module.css';

/** Says what the list is narrowed to. With no status, that is one document. */
export function ActiveFilter({ status, onClear }: { status: StatusFilter | null; onClear(): void }): ReactNode {
  const t = useTexts();
  return (
    <div className={classes.line}>
      <IconFilter size={15} aria-hidden />
      <span>{status ? describeFilter(status, t) : t.documents.oneDocument} ·</span>
      <button type="button" className={classes.link} onClick={onClear}>
        {t.documents.showAll}
      </button>
    </div>
  );
}

export function ShowPutAway({ count, onShow }: { count: number; onShow(): void }): ReactNode {
  const t = useTexts();
  return (
    <div className={classes.line}>
      <IconArchive size={15} aria-hidden />
      <button type="button" className={classes.link} onClick={onShow}>
        {t.documents.putAway.show(count)}
      </button>
    </div>
  );
}
