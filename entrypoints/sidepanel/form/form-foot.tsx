import { useIntersection, useMergedRef, useViewportSize } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import classes from './form-screens.module.css';

/** On a screen that would have less than this left for the fields, the foot scrolls with them. */
const ROOM_FOR_FIELDS = 360;
const ROOM_FOR_MESSAGE = 24;

/** Stays in view at the bottom of the screen. */
export function FormFoot({ children }: { children: ReactNode }): ReactNode {
  const foot = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const isPinned = useViewportSize().height - height >= ROOM_FOR_FIELDS;

  const { ref: watched, entry } = useIntersection({ root: document, rootMargin: '0px 0px -1px', threshold: 1 });
  const ref = useMergedRef(foot, watched);
  const isAtEdge = entry !== null && entry.intersectionRatio < 1;

  useEffect(() => {
    if (!foot.current || !isPinned) return;
    // Scrolling, the toasts and a conversion's progress all keep clear of it.
    const { style } = document.documentElement;
    style.setProperty('--foot-height', `${height}px`);
    uncoverFocus(foot.current);
    return () => void style.removeProperty('--foot-height');
  }, [height, isPinned]);

  useEffect(() => {
    const observer = new ResizeObserver(() => setHeight(foot.current?.offsetHeight ?? 0));
    if (foot.current) observer.observe(foot.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={ref} className={classes.foot} data-pinned={isPinned} data-at-edge={isAtEdge}>
      {children}
    </div>
  );
}

/** A message makes the foot taller, and may do so just as a field has been scrolled to. */
function uncoverFocus(foot: HTMLElement): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLInputElement) || foot.contains(focused)) return;
  const { top, bottom } = focused.getBoundingClientRect();
  const covered = foot.getBoundingClientRect();
  if (bottom + ROOM_FOR_MESSAGE > covered.top && top < covered.bottom) focused.scrollIntoView({ block: 'nearest' });
}
