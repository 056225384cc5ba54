import { type Browser, browser } from 'wxt/browser';

/** Memory is emptied when the browser closes or the extension updates. */
export type Area = 'disk' | 'memory';

const BROWSER_NAMES = { disk: 'local', memory: 'session' } as const;

export function storageIn(area: Area): Browser.storage.StorageArea {
  return browser.storage[BROWSER_NAMES[area]];
}

export async function keysIn(area: Area, prefix = ''): Promise<string[]> {
  return (await storageIn(area).getKeys()).filter((key) => key.startsWith(prefix));
}

/** Calls back after each change, whichever page or worker made it. Returns the way to stop. */
export type Watch = (onChange: () => void) => () => void;

function watchChanges(concerns: (keys: string[], browserArea: string) => boolean): Watch {
  return (onChange) => {
    const listener = (changes: object, browserArea: string): void => {
      if (concerns(Object.keys(changes), browserArea)) onChange();
    };
    browser.storage.onChanged.addListener(listener);
    return () => browser.storage.onChanged.removeListener(listener);
  };
}

export function watchKeys(area: Area | 'any', matches: (key: string) => boolean): Watch {
  return watchChanges((keys, changed) => (area === 'any' || changed === BROWSER_NAMES[area]) && keys.some(matches));
}

export const watchManagedStorage: Watch = watchChanges((_keys, changed) => changed === 'managed');

export function watchAll(...watches: Watch[]): Watch {
  return (onChange) => {
    const stops = watches.map((watch) => watch(onChange));
    return () => {
      for (const stop of stops) stop();
    };
  };
}
