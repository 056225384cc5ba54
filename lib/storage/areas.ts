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

type Changes = Record<string, Browser.storage.StorageChange>;

function watchChanges(concerns: (changes: Changes, browserArea: string) => boolean): Watch {
  return (onChange) => {
    const listener = (changes: Changes, browserArea: string): void => {
      if (concerns(changes, browserArea)) onChange();
    };
    browser.storage.onChanged.addListener(listener);
    return () => browser.storage.onChanged.removeListener(listener);
  };
}

export function watchKeys(area: Area | 'any', matches: (key: string) => boolean): Watch {
  return watchChanges(
    (changes, changed) => (area === 'any' || changed === BROWSER_NAMES[area]) && Object.keys(changes).some(matches),
  );
}

/** Only when such a key appears or goes, in any area, or when one of these fields of its value changes. */
export function watchPresence(matches: (key: string) => boolean, fields: string[] = []): Watch {
  const differ = (before: unknown, after: unknown): boolean =>
    !(before && after) ||
    fields.some((field) => Reflect.get(Object(before), field) !== Reflect.get(Object(after), field));
  return watchChanges((changes) =>
    Object.entries(changes).some(([key, { oldValue, newValue }]) => differ(oldValue, newValue) && matches(key)),
  );
}

export const watchManagedStorage: Watch = watchChanges((_changes, changed) => changed === 'managed');

export function watchAll(...watches: Watch[]): Watch {
  return (onChange) => {
    const stops = watches.map((watch) => watch(onChange));
    return () => {
      for (const stop of stops) stop();
    };
  };
}
