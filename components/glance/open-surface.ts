import type { ReactNode } from 'react';
import { type FirstFrame, readOpening } from '@/lib/glance/stored';
import { TOUCH } from '../theme/touch';
import { drawOnce } from './draw-once';
import { keepInput, type TakeOver } from './take-over';

interface Surface {
  /** Nothing, where the app is about to show something else. */
  firstFrame(opening: FirstFrame): ReactNode;
  loadApp(): Promise<{ start(takeOver?: TakeOver): Promise<void> }>;
}

/** Draws what the worker has stored, with one read, and only then loads the app. */
export async function openSurface({ firstFrame, loadApp }: Surface): Promise<void> {
  // Before anything is drawn, so that nothing moves under a finger. A desk opens sooner without it.
  if (matchMedia(TOUCH).matches) await import('../theme/touch.css').catch(console.error);
  // The first frame only saves time, so the app loads whatever becomes of it.
  const frame = await drawFrame(firstFrame).catch(console.error);
  if (!frame) return (await loadApp()).start();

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

async function drawFrame(firstFrame: Surface['firstFrame']): Promise<HTMLElement | null> {
  const opening = await readOpening(Date.now());
  const content = firstFrame(opening);
  if (!content || !opening.glance) return null;
  const frame = document.createElement('div');
  frame.lang = opening.glance.language;
  frame.dataset.firstFrame = '';
  drawOnce(content, frame);
  return frame;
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
