import { type RefObject, useEffect, useEffectEvent } from 'react';

export interface Pinch {
  /** The point between the two fingers, in the window. */
  x: number;
  y: number;
  spread: number;
}

function pinchOf({ touches }: TouchEvent): Pinch | null {
  const [a, b] = Array.from(touches);
  if (!a || !b) return null;
  const spread = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, spread };
}

/** Tells of each step that two fingers take. Pointer events would end as soon as the first finger scrolled. */
export function usePinch(target: RefObject<HTMLElement | null>, onStep: (from: Pinch, to: Pinch) => void): void {
  const step = useEffectEvent(onStep);
  useEffect(() => {
    let last: Pinch | null = null;
    function follow(event: TouchEvent): void {
      const now = pinchOf(event);
      if (now && event.cancelable) event.preventDefault();
      if (last && now && event.type === 'touchmove') step(last, now);
      last = now;
    }
    const listening = new AbortController();
    for (const type of ['touchstart', 'touchmove', 'touchend'] as const) {
      // React's own touch listeners are passive, and cannot keep the browser from scrolling too.
      target.current?.addEventListener(type, follow, { passive: false, signal: listening.signal });
    }
    return () => listening.abort();
  }, [target]);
}
