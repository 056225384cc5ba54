import axe from 'axe-core';
import { expect } from 'vitest';
import { resize, setColorScheme } from '../harness/device';
import { PANEL_SIZE, TAB_SIZE } from '../harness/surfaces';

/** Every rule of axe in the light scheme, and contrast in the dark one. Leaves the page light. */
export async function expectAccessible() {
  for (const [scheme, options] of [
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
    ['light', {}],
  ] as const) {
    await setColorScheme(scheme);
    await expect.element(document.documentElement).toHaveAttribute('data-mantine-color-scheme', scheme);
    expect(await violationsAtRest(options), `axe violations in the ${scheme} scheme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll() {
  await animationsEnd();
  const { scrollWidth, clientWidth } = document.documentElement;
  expect(scrollWidth - clientWidth, 'pixels by which the page scrolls sideways').toBe(0);
}

export async function expectAccessibleAndFitting() {
  await expectAccessible();
  await expectNoSidewaysScroll();
}

/** Text that is fading has no meaningful contrast, so a check during which something began to move is made again. */
async function violationsAtRest(options: axe.RunOptions): Promise<string[]> {
  await animationsEnd();
  let moved = false;
  addEventListener('transitionrun', () => (moved = true), { once: true });
  const { violations } = await axe.run(document, {
    ...options,
    resultTypes: ['violations'],
    preload: false,
    iframes: false,
  });
  if (violations.length > 0 && moved) return violationsAtRest(options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}

/** Spinners and skeletons never end, and are not waited for. */
export async function animationsEnd() {
  // Mantine starts a transition two frames after it renders.
  for (let stillFrames = 0; stillFrames < 4; ) {
    await new Promise(requestAnimationFrame);
    const moving = document
      .getAnimations()
      .some(({ playState, effect }) => playState === 'running' && effect?.getTiming().iterations !== Infinity);
    stillFrames = moving ? 0 : stillFrames + 1;
  }
}

/** Leaves the window as narrow as the panel. */
export async function expectAccessibleAtBothWidths() {
  for (const size of [TAB_SIZE, PANEL_SIZE]) {
    await resize(size);
    await expectAccessibleAndFitting();
  }
}
