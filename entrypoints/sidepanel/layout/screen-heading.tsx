import { type ReactNode, use, useLayoutEffect } from 'react';
import { createPortal } from 'react-dom';
import { TitleLineContext } from './title-line';

interface ScreenHeadingProps {
  /** Where Back leads if the user came from no other screen. */
  backTo: string;
  /** Takes the place of the route's title. */
  children?: ReactNode;
}

/** Puts Back into the title line, and draws nothing where it stands. */
export function ScreenHeading({ backTo, children }: ScreenHeadingProps): ReactNode {
  const { title, setHeading } = use(TitleLineContext);
  const hasTitle = Boolean(children);
  useLayoutEffect(() => {
    setHeading({ backTo, hasTitle });
    return () => setHeading(null);
  }, [setHeading, backTo, hasTitle]);
  return title && createPortal(children, title);
}
