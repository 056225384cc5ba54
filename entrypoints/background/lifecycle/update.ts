// An update empties the memory in which a shared computer keeps its session, and work that outlasts one.
import { browser } from 'wxt/browser';
import { logFailure } from '@/lib/diagnostics/note-failure';
import { sessionItem } from '@/lib/session/stored';
import { keysIn } from '@/lib/storage/areas';
import { withStorageLock } from '@/lib/storage/locks';
import { isOwnRecord } from '@/lib/tidying/own-records';
import { isUnsentWork } from '@/lib/tidying/unsent-work';
import { keepAliveDuring } from '../api/keep-alive';
import { whileNothingIsSent } from '../outbox/drain';
import { ALARMS } from './alarms';

/** This only brings an update forward. The browser applies it anyway once the worker sleeps and no page is open. */
export function updateWhenSafe(): Promise<void> {
  return whileNothingIsSent(() =>
    withStorageLock(async () => {
      const isMemoryNeeded = (await sessionItem.read())?.shared || (await hasWorkInMemory());
      if (!isMemoryNeeded && !(await isPageOpen())) browser.runtime.reload();
    }),
  );
}

let endHold: (() => void) | null = null;

/**
 * Keeps the worker awake while memory holds unsent work or voyages. Waiting to hear of an update would be too late:
 * one that finds the worker asleep is installed at once, with no event.
 */
export async function holdUpdateWhileNeeded(): Promise<void> {
  if (!(await hasWorkInMemory())) {
    endHold?.();
    endHold = null;
    await browser.alarms.clear(ALARMS.holdUpdate);
  } else if (!endHold) {
    const hold = new Promise<void>((resolve) => {
      endHold = resolve;
    });
    keepAliveDuring(() => hold).catch(logFailure);
    // Brings the worker back if it is stopped all the same.
    await browser.alarms.create(ALARMS.holdUpdate, { periodInMinutes: 0.5 });
  }
}

async function isPageOpen(): Promise<boolean> {
  return (await browser.runtime.getContexts({ contextTypes: ['TAB', 'POPUP', 'SIDE_PANEL'] })).length > 0;
}

export function isTypedByUser(key: string): boolean {
  return isUnsentWork(key) || isOwnRecord(key);
}

async function hasWorkInMemory(): Promise<boolean> {
  return (await keysIn('memory')).some(isTypedByUser);
}
