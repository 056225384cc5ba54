import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** No rule of axe is disabled. Leaves the page in the light scheme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    expect(await violationsAtRest(page), `axe violations in the ${colorScheme} scheme`).toEqual([]);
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
async function violationsAtRest(page: Page): Promise<string[]> {
  await animationsEnd(page);
  const watch = await page.evaluateHandle(() => {
    const seen = { moved: false };
    addEventListener('transitionrun', () => Object.assign(seen, { moved: true }), { once: true });
    return seen;
  });
  // Otherwise axe opens a tab of its own, which closes the popup.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  if (violations.length > 0 && (await watch.jsonValue()).moved) return violationsAtRest(page);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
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
