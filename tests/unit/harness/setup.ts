// Runs before each test of the extension: an empty browser, a fresh fake API and a clock that stands still.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { clear, createStore } from 'idb-keyval';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { NOW, settle, watchOtherThreads } from './clock';
import { api } from './fake-api';
import { fakeLocks, outsideLocks } from './locks';

fc.configureGlobal({ seed: 20261226, numRuns: 200 });

/** Supplies what WXT's fake browser and Node lack. */
function completeBrowser() {
  vi.stubGlobal('navigator', { locks: fakeLocks(), languages: ['en-US'] });
  for (const area of [fakeBrowser.storage.local, fakeBrowser.storage.session]) {
    area.getKeys = async () => Object.keys(await area.get());
  }
  fakeBrowser.permissions.contains = vi.fn(async () => true);
  fakeBrowser.permissions.onAdded.addListener = vi.fn();
  fakeBrowser.runtime.getPlatformInfo = vi.fn(async () => ({}));
  fakeBrowser.commands.onCommand.addListener = vi.fn();
}

// The fake calls its listeners from within a write, where the browser calls them on their own.
for (const area of [fakeBrowser.storage.local, fakeBrowser.storage.session]) {
  for (const [name, write] of [
    ['set', area.set],
    ['remove', area.remove],
  ]) {
    area[name] = (items) => outsideLocks(() => write(items));
  }
}

const files = createStore('files', 'files');

beforeEach(async () => {
  vi.stubEnv('TZ', 'Asia/Jakarta');
  vi.useFakeTimers({ now: NOW, toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  fakeBrowser.reset();
  completeBrowser();
  watchOtherThreads();
  await clear(files);
  api.reset();
  vi.stubGlobal('fetch', api.fetch);
  vi.spyOn(console, 'error');
});

afterEach(async () => {
  await settle();
  vi.useRealTimers();
  // The worker logs nothing but bugs.
  expect(console.error).not.toHaveBeenCalled();
});
