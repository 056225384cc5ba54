import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useIsWide } from '@/components/ui/use-is-wide';
import classes from './side-card.module.css';

/** Starts folded in a narrow panel, where it stands below the form. */
export function SideCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const wide = useIsWide();
  return (
    <details className={classes.card} open={wide}>
      <summary>
        {title}
        <IconChevronDown size={16} aria-hidden />
      </summary>
      <div className={classes.body}>{children}</div>
    </details>
  );
}
