import { browser } from 'wxt/browser';
import { savedForms } from '@/lib/form/stored';
import { importEntries } from '@/lib/import/stored';
import { outbox } from '@/lib/outbox/stored';
import { sessionItem } from '@/lib/session/stored';
import { keysIn } from '@/lib/storage/areas';
import { withStorageLock } from '@/lib/storage/locks';
import { whileNothingIsSent } from '../outbox/drain';

/** This only brings an update forward. The browser applies it anyway once the worker sleeps and no page is open. */
export function updateWhenSafe(): Promise<void> {
  return whileNothingIsSent(() =>
    withStorageLock(async () => {
      if (!(await isPageOpen()) && !(await isMemoryNeeded())) browser.runtime.reload();
    }),
  );
}

async function isPageOpen(): Promise<boolean> {
  return (await browser.runtime.getContexts({ contextTypes: ['TAB', 'POPUP', 'SIDE_PANEL'] })).length > 0;
}

/** An update empties the memory in which a shared computer keeps its session, and work that outlasts one. */
async function isMemoryNeeded(): Promise<boolean> {
  const isUnsentWork = (key: string): boolean => [savedForms, outbox, importEntries].some((kind) => kind.hasKey(key));
  return (await sessionItem.read())?.shared || (await keysIn('memory')).some(isUnsentWork);
}
