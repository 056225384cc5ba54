// What a page cannot do for itself. Tests call these through `commands` of 'vitest/browser'.
import type { CDPSession, Page } from 'playwright';

const sessions = new WeakMap<Page, CDPSession>();

/** An emulation lasts as long as the session that asked for it. */
async function devtoolsOf(page: Page) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  return sessions.get(page);
}

export const browserCommands = {
  resizeWindow: ({ page }, size) => page.setViewportSize(size),
  emulateMedia: ({ page }, media) => page.emulateMedia(media),
  async emulateTimeZone({ page }, timezoneId) {
    await (await devtoolsOf(page)).send('Emulation.setTimezoneOverride', { timezoneId });
  },
  mouseMove: ({ page }, x, y, steps = 1) => page.mouse.move(x, y, { steps }),
  mouseClick: ({ page }, x, y) => page.mouse.click(x, y),
  mouseDown: ({ page }) => page.mouse.down(),
  mouseUp: ({ page }) => page.mouse.up(),
};
