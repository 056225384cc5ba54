import { IconSearch } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import classes from './dashboard.module.css';

/** Uses no hooks, so that the first frame can draw it. The children follow the input. */
export function SearchBox({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <div className={classes.search}>
      <IconSearch size={16} aria-hidden />
      <input id="search" type="search" autoComplete="off" aria-keyshortcuts="/" {...input} />
      {children}
    </div>
  );
}
