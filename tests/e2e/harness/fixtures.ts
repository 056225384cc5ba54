import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect, type TestInfo } from '@playwright/test';
import type { Extension } from './browser/extension';
import { freshBrowser, SharedBrowser, welcomedBrowser } from './browser/shared-browser';
import { waitOutMidnight } from './midnight';
import { FaultProxy } from './proxy/fault-proxy';
import { runSettings } from './run-settings';
import { LocalServer } from './server/local-server';

interface Options {
  /** Calls a minute that the server allows. */
  rateLimit: number | undefined;
  /** Starts a browser on a profile that no other test has used. */
  freshProfile: boolean;
  /** Starts such a browser, and leaves open the page that a first install shows. */
  keepWelcome: boolean;
}

interface Fixtures {
  tempDir: string;
  server: LocalServer;
  /** Starts one more proxy in front of the same server: to the extension, another endpoint. */
  startProxy: () => Promise<FaultProxy>;
  /** Not `proxy`, which is one of Playwright's own options. */
  faultProxy: FaultProxy;
  extension: Extension;
}

export { expect };

export const test = base.extend<Options & Fixtures, { sharedBrowser: SharedBrowser }>({
  rateLimit: [undefined, { option: true }],
  freshProfile: [false, { option: true }],
  keepWelcome: [false, { option: true }],

  sharedBrowser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const sharedBrowser = new SharedBrowser();
      await use(sharedBrowser);
      await sharedBrowser.close();
    },
    { scope: 'worker' },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  tempDir: async ({}, use) => {
    await use(await mkdtemp(join(runSettings().RUN_DIR, 'test-')));
  },

  server: async ({ tempDir, rateLimit }, use, testInfo) => {
    await waitOutMidnight(testInfo);
    const server = new LocalServer(join(tempDir, 'server'), rateLimit);
    await server.seed();
    await server.start();
    await use(server);
    await server.stop();
  },

  startProxy: async ({ server }, use) => {
    const proxies: FaultProxy[] = [];
    await use(async () => {
      const proxy = new FaultProxy(server);
      proxies.push(proxy);
      await proxy.start();
      return proxy;
    });
    for (const proxy of proxies) proxy.stop();
  },

  faultProxy: async ({ startProxy }, use, testInfo) => {
    const proxy = await startProxy();
    await use(proxy);
    if (hasFailed(testInfo)) {
      const lines = proxy.requests().map(({ method, url, status }) => `${method} ${url} ${status ?? 'unanswered'}`);
      await testInfo.attach('requests', { body: lines.join('\n') });
    }
  },

  extension: async (
    { sharedBrowser, faultProxy, timezoneId, locale, reducedMotion, launchOptions, freshProfile, keepWelcome },
    use,
    testInfo,
  ) => {
    const emulation = { timezoneId, locale, reducedMotion, moreFlags: launchOptions.args };
    const needsOwnBrowser = freshProfile || keepWelcome;
    const start = keepWelcome ? freshBrowser : welcomedBrowser;
    const extension = await (needsOwnBrowser ? start(emulation) : sharedBrowser.take(emulation));
    await extension.evaluate((endpoint) => chrome.storage.local.set({ 'api:endpoint': endpoint }), faultProxy.endpoint);
    await use(extension);
    if (hasFailed(testInfo)) await saveScreenshots(extension, testInfo);
    if (needsOwnBrowser) await extension.kill();
    else await (hasFailed(testInfo) ? sharedBrowser.close() : sharedBrowser.cleanUp());
    expect(extension.pageErrors.splice(0), "uncaught errors in the extension's pages").toEqual([]);
  },
});

function hasFailed(testInfo: TestInfo) {
  return testInfo.status !== testInfo.expectedStatus;
}

/** A page that cannot be captured must not hide the test's own failure. */
function saveScreenshots(extension: Extension, testInfo: TestInfo) {
  return Promise.allSettled(
    extension.pages().map((page, index) => page.screenshot({ path: testInfo.outputPath(`page-${index + 1}.png`) })),
  );
}
