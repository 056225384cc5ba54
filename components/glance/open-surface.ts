import type { ReactNode } from 'react';
import { type Opening, readOpening } from '@/lib/glance/stored';
import { drawOnce } from './draw-once';

/** The app calls it with its own element, before that is first painted. */
export type TakeOver = (app: HTMLElement) => void;

interface Surface {
  /** Nothing, where the app is about to show something else. */
  firstFrame(opening: Opening): ReactNode;
  loadApp(): Promise<{ start(takeOver?: TakeOver): Promise<void> }>;
}

/** Draws what the worker has stored, with one read, and only then loads the app. */
export async function openSurface({ firstFrame, loadApp }: Surface): Promise<void> {
  const opening = await readOpening(Date.now());
  const content = firstFrame(opening);
  if (!content || !opening.glance) return (await loadApp()).start();

  const frame = document.createElement('div');
  frame.lang = opening.glance.language;
  frame.dataset.firstFrame = '';
  drawOnce(content, frame);
  const takeOver = keepInput(document.body.appendChild(frame));
  await painted();
  try {
    await (await loadApp()).start(takeOver);
  } catch (error) {
    // Nothing would take it down when the session ends.
    frame.remove();
    throw error;
  }
}

/** A tab in the background has no frames to wait for. */
const LONGEST_WAIT = 100;

/** Loading the app any sooner would hold up the frame. */
function painted(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT);
  });
}

/** A link works as it is. A button's click, and the focus, go to the app's control of the same id. */
function keepInput(frame: HTMLElement): TakeOver {
  const clicked: string[] = [];
  let press: Promise<unknown> | null = null;
  frame.addEventListener('click', ({ target }) => {
    const id = target instanceof Element && target.closest('button')?.id;
    if (id && clicked.at(-1) !== id) clicked.push(id);
  });
  // A press that began on one element and ends on another is no click.
  frame.addEventListener('pointerdown', () => {
    press = new Promise((resolve) => {
      for (const end of ['pointerup', 'pointercancel', 'blur'])
        addEventListener(end, () => setTimeout(resolve), { once: true });
    }).then(() => {
      press = null;
    });
  });

  return async (app) => {
    app.hidden = true;
    while (press) await press;
    const focused = frame.querySelector(':focus')?.id;
    frame.remove();
    app.hidden = false;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    // Each in a task of its own, so that it meets what the last one left.
    for (const id of clicked) setTimeout(() => document.getElementById(id)?.click());
  };
}
