import type { CDPSession, Page } from '@playwright/test';

/** Every kind of web storage but the registration of the worker. */
const WEB_STORAGE = 'file_systems,indexeddb,local_storage,cache_storage';

/** Erases all that the extension can keep, from a tab on its origin. */
export async function eraseData(tab: Page, devtools: CDPSession) {
  const origin = await tab.evaluate(async () => {
    await chrome.alarms.clearAll();
    await Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()]);
    // An extension's cookies are in a jar that the debugger cannot empty.
    for (const cookie of document.cookie.split('; ')) {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API does not work on this origin.
      document.cookie = `${cookie}; path=/; max-age=0`;
    }
    return location.origin;
  });
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: WEB_STORAGE });
}
