import { useViewportSize, useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import classes from './form-screens.module.css';

/** On a screen that would have less than this left for the fields, the foot scrolls with them. */
const ROOM_FOR_FIELDS = 360;
const ROOM_FOR_MESSAGE = 24;
const ROOM_FOR_TOASTS = 160;

/** Stays in view at the bottom of the screen. */
export function FormFoot({ children }: { children: ReactNode }): ReactNode {
  const foot = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const isPinned = useViewportSize().height - height >= ROOM_FOR_FIELDS;

  useEffect(() => {
    if (!foot.current || !isPinned) return;
    // Scrolling and a conversion's progress keep clear of it.
    const { style } = document.documentElement;
    style.setProperty('--foot-height', `${height}px`);
    uncoverFocus(foot.current);
    return () => void style.removeProperty('--foot-height');
  }, [height, isPinned]);

  useEffect(() => {
    const observer = new ResizeObserver(() => {
      setHeight(foot.current?.offsetHeight ?? 0);
      liftToasts(foot.current);
    });
    // The foot moves when what stands above it grows.
    for (const part of [foot.current, foot.current?.parentElement]) if (part) observer.observe(part);
    return () => observer.disconnect();
  }, []);
  useWindowEvent('scroll', () => liftToasts(foot.current));
  useWindowEvent('resize', () => liftToasts(foot.current));

  return (
    <div ref={foot} className={classes.foot} data-pinned={isPinned}>
      {children}
    </div>
  );
}

/** Toasts stand above the foot whenever they would lie on it. */
function liftToasts(foot: HTMLElement | null): void {
  if (!foot) return;
  const { top, bottom } = foot.getBoundingClientRect();
  const lift = innerHeight - bottom < ROOM_FOR_TOASTS ? Math.max(0, innerHeight - top) : 0;
  document.documentElement.style.setProperty('--toast-lift', `${lift}px`);
}

/** A message makes the foot taller, and may do so just as a field has been scrolled to. */
function uncoverFocus(foot: HTMLElement): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLInputElement) || foot.contains(focused)) return;
  const { top, bottom } = focused.getBoundingClientRect();
  const covered = foot.getBoundingClientRect();
  if (bottom + ROOM_FOR_MESSAGE > covered.top && top < covered.bottom) focused.scrollIntoView({ block: 'nearest' });
}
