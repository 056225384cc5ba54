import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useIsWide } from '@/components/use-is-wide';
import classes from './side-card.module.css';

interface SideCardProps {
  title: string;
  /** Whether it starts folded in a narrow panel, where it stands above the form. */
  folded: boolean;
  children: ReactNode;
}

export function SideCard({ title, folded, children }: SideCardProps): ReactNode {
  const wide = useIsWide();
  return (
    <details className={classes.card} open={wide || !folded}>
      <summary>
        {title}
        <IconChevronDown size={16} aria-hidden />
      </summary>
      <div className={classes.body}>{children}</div>
    </details>
  );
}
