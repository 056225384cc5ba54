import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type TestInfo } from '@playwright/test';
import { Extension } from './browser/extension';
import { FaultProxy } from './proxy/fault-proxy';
import { runSettings } from './run-settings';
import { LocalServer } from './server/local-server';
import { fromBundle } from './server/programs';

interface Options {
  /** Calls a minute that the server allows. */
  rateLimit: number | undefined;
  /** Leaves open the page that a first install shows. */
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

export const test = base.extend<Options & Fixtures>({
  rateLimit: [undefined, { option: true }],
  keepWelcome: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  tempDir: async ({}, use) => {
    const tempDir = await mkdtemp(join(tmpdir(), 'cdss-test-'));
    await use(tempDir);
    await rm(tempDir, { recursive: true, maxRetries: 3 });
  },

  server: async ({ tempDir, rateLimit }, use) => {
    const { SERVER_BUNDLE_DIR, SEEDED_DATA_DIR } = runSettings();
    const server = new LocalServer(fromBundle(SERVER_BUNDLE_DIR), join(tempDir, 'server'), rateLimit);
    await cp(SEEDED_DATA_DIR, server.dataDir, { recursive: true });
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

  extension: async ({ tempDir, faultProxy, timezoneId, locale, keepWelcome }, use, testInfo) => {
    const extension = new Extension({ profileDir: join(tempDir, 'profile'), timezoneId, locale });
    try {
      await extension.launch();
      if (!keepWelcome) await (await extension.welcomePage()).close();
      await extension.evaluate(
        (endpoint) => chrome.storage.local.set({ 'api:endpoint': endpoint }),
        faultProxy.endpoint,
      );
      await use(extension);
      if (hasFailed(testInfo)) await saveScreenshots(extension, testInfo);
    } finally {
      await extension.kill();
    }
    expect(extension.pageErrors, "uncaught errors in the extension's pages").toEqual([]);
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
