import { join } from 'node:path';
import { test as base } from '../../e2e/harness/fixtures';
import { Firefox } from './firefox';

export { expect } from '@playwright/test';

export const test = base.extend<{ preferences: object; firefox: Firefox }>({
  preferences: [{}, { option: true }],

  /** Installed, pointed at the proxy, and with no page of the add-on open. */
  firefox: async ({ tempDir, faultProxy, preferences }, use, testInfo) => {
    const firefox = new Firefox(join(tempDir, 'profile'), preferences);
    try {
      const welcome = await firefox.install();
      await welcome.evaluate((endpoint) => chrome.storage.local.set({ 'api:endpoint': endpoint }), faultProxy.endpoint);
      await welcome.close();
      await use(firefox);
      if (testInfo.status !== testInfo.expectedStatus && firefox.browser.connected) {
        const last = (await firefox.browser.pages()).at(-1);
        await last?.screenshot({ path: testInfo.outputPath('page.png') }).catch(() => {});
      }
    } finally {
      await firefox.quit();
    }
  },
});
