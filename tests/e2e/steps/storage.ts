import type { Page } from '@playwright/test';

/** A test closes a page sooner than a hand could. This waits for writes that are under way, and for no later one. */
export function writesUnderWay(page: Page) {
  return page.evaluate(() => navigator.locks.request('storage', () => {}));
}
