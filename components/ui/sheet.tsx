import type { ComponentProps, ReactNode } from 'react';
import classes from './sheet.module.css';

/** A bordered surface on the page's background. */
export function Sheet({ className = '', ...props }: ComponentProps<'section'>): ReactNode {
  return <section className={`${classes.sheet} ${className}`} {...props} />;
}
