// Each test starts in a new profile, with the worker running, nobody signed in and no page open.
import './quick-input';
import { afterAll, afterEach, beforeEach, expect, vi } from 'vitest';
import { settle } from './activity';
import { resetDevice } from './device';
import { resetBrowser } from './fake-browser';
import { mendStorage } from './fake-storage';
import { fetchOverLink, link, resetLink } from './link';
import { realFetch, stopServer } from './server';
import { hasSeed, recordSeed } from './session';
import { closeSurface } from './surfaces';
import { startWorker } from './worker';

// Only the worker's calls carry a signal; the rest are for the page's own files.
globalThis.fetch = (url, options) => (options?.signal ? fetchOverLink : realFetch)(url, options);

// Vitest would compare a file byte by byte, at four seconds a megabyte.
expect.addEqualityTesters([
  (a, b) => (a instanceof Uint8Array && b instanceof Uint8Array ? indexedDB.cmp(a, b) === 0 : undefined),
]);

async function startAfresh() {
  resetLink();
  await Promise.all([resetDevice(), resetBrowser()]);
  startWorker();
}

async function stopEverything() {
  mendStorage();
  link.goDown();
  await closeSurface();
  await settle();
  await stopServer();
}

beforeEach(async () => {
  // Before rather than after, so that the picture of a failure shows the page.
  await stopEverything();
  await startAfresh();
  if (!hasSeed()) {
    await recordSeed();
    await startAfresh();
  }
  // The browser lets an extension's page write there, but not this one.
  vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  vi.spyOn(console, 'error');
});

afterEach(() => {
  expect(console.error, 'the extension logs nothing but bugs').not.toHaveBeenCalled();
});

// Vitest imports this file anew for each test file, under an address made from `Date.now()`. A faked time can repeat,
// and the browser would then skip the import and leave that file without these hooks.
afterAll(async () => {
  await stopEverything();
  vi.useRealTimers();
});
