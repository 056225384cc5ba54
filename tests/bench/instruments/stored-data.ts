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
