import { type ReactNode, use } from 'react';
import { createPortal } from 'react-dom';
import { TitleLineContext } from './title-line';

/** Puts a screen's controls at the end of the title line. */
export function HeaderTools({ children }: { children: ReactNode }): ReactNode {
  const { tools } = use(TitleLineContext);
  return tools && createPortal(children, tools);
}
