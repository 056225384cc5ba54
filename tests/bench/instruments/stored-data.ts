import { expect } from '@playwright/test';
import type { Extension } from '../../e2e/harness/browser/extension';

export function copyStoredData(extension: Extension) {
  return extension.evaluate(async () => JSON.stringify(await chrome.storage.local.get()));
}

/** Puts a copy back in place of all that is stored, with a new time for each `fetchedAt`. */
export function restoreStoredData(extension: Extension, copy: string, redate: (fetchedAt: number) => number) {
  const aged = JSON.stringify(JSON.parse(copy), (key, value) => (key === 'fetchedAt' ? redate(value) : value));
  return extension.evaluate(async (json) => {
    const items = JSON.parse(json);
    await chrome.storage.local.set(items);
    await chrome.storage.local.remove((await chrome.storage.local.getKeys()).filter((key) => !(key in items)));
  }, aged);
}

/** Waits until the worker has stored the glance of a list of about that length, as it does after any change. */
export function glanceFollows(extension: Extension, documents: number) {
  const active = () =>
    extension.evaluate(async () => (await chrome.storage.session.get('glance')).glance?.counts.cards[0].count ?? 0);
  const isOfThatList = async () => Math.abs(Math.log10(documents / (await active()))) < 0.5;
  return expect.poll(isOfThatList, { message: 'the glance follows the list', intervals: [20] }).toBe(true);
}
