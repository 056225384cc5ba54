import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The schemes differ only in their colours. */
const RULES = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

/** Every rule of axe in the light scheme, and contrast in the dark. Leaves the page in the light scheme. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE_SOURCE};undefined`);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    expect(await violationsAtRest(page, RULES[colorScheme]), `axe violations in the ${colorScheme} scheme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page) {
  await animationsEnd(page);
  const overflow = await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(overflow, 'pixels by which the page scrolls sideways').toBe(0);
}

export async function expectAccessibleAndFitting(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

/** Text that is fading has no meaningful contrast, so a check during which something began to move is made again. */
async function violationsAtRest(page: Page, rules: Axe.RunOptions): Promise<string[]> {
  await animationsEnd(page);
  const { violations, moved } = await page.evaluate(async (rules) => {
    let moved = false;
    addEventListener('transitionrun', () => (moved = true), { once: true });
    // The only frame is the browser's own PDF viewer.
    const { violations } = await axe.run({ ...rules, resultTypes: ['violations'], iframes: false });
    return {
      violations: violations.flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html}\n${at.failureSummary}`)),
      moved,
    };
  }, rules);
  return violations.length > 0 && moved ? violationsAtRest(page, rules) : violations;
}

/** Spinners and skeletons never end, and are not waited for. */
function animationsEnd(page: Page) {
  return page.evaluate(async () => {
    // Mantine starts a transition two frames after it renders.
    for (let stillFrames = 0; stillFrames < 4; ) {
      await new Promise(requestAnimationFrame);
      const moving = document
        .getAnimations()
        .some(({ playState, effect }) => playState === 'running' && effect?.getTiming().iterations !== Infinity);
      stillFrames = moving ? 0 : stillFrames + 1;
    }
  });
}
