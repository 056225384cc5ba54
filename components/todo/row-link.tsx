import type { ComponentType, ReactNode } from 'react';
import classes from './row-controls.module.css';

interface LinkProps {
  id: string;
  to: string;
  className?: string;
  children: ReactNode;
}

/** The app passes the router's `Link`. A first frame has no router yet, and its links are plain. */
export interface Linking {
  link?: ComponentType<LinkProps>;
}

export function PlainLink({ to, ...link }: LinkProps): ReactNode {
  return <a href={`#${to}`} {...link} />;
}

/** A row's one action. */
export function RowLink(props: Linking & { id: string; route: string; label: string }): ReactNode {
  const { id, route, label, link: Link = PlainLink } = props;
  return (
    <Link id={`next-${id}`} to={route} className={classes.action}>
      {label}
    </Link>
  );
}

/** The same, where the action is not a link. */
export function RowButton({ id, label, onClick }: { id: string; label: string; onClick?(): void }): ReactNode {
  return (
    <button id={`next-${id}`} type="button" className={classes.action} onClick={onClick}>
      {label}
    </button>
  );
}
