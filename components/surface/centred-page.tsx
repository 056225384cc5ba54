import type { ReactNode } from 'react';
import { Logo } from '../ui/logo';
import { Sheet } from '../ui/sheet';
import classes from './centred-page.module.css';
import { NewerDataNotice } from './newer-data-notice';

interface CentredPageProps {
  title: string;
  children: ReactNode;
  footer?: ReactNode;
}

/** The frame of the screens that stand outside the signed-in layout. */
export function CentredPage({ title, children, footer }: CentredPageProps): ReactNode {
  return (
    <main className={classes.page}>
      <title>{title}</title>
      <Logo size={48} />
      <h1>{title}</h1>
      <NewerDataNotice />
      <Sheet className={classes.sheet}>{children}</Sheet>
      {footer}
    </main>
  );
}
