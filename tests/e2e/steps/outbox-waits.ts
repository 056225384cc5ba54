import { expect } from '@playwright/test';
import type { Extension } from '../harness/browser/extension';

/** Ends each of the outbox's waits as it comes, until the check passes. The check itself must not wait. */
export function skipWaitsUntil(extension: Extension, check: () => Promise<void>) {
  return expect(async () => {
    await extension.evaluate(endWaits);
    await check();
  }).toPass({ intervals: [250], timeout: 60_000 });
}

async function endWaits() {
  const { local, session } = chrome.storage;
  await session.remove((await session.getKeys()).filter((key) => key.startsWith('upload-deadline:')));
  const keys = (await local.getKeys()).filter((key) => /:outbox:[^$]+$/.test(key));
  for (const key of keys) {
    const { [key]: item } = await local.get(key);
    // The worker may be about to write an item that is nearly due, and that write must not be undone.
    if (item?.state.dueAt > Date.now() + 5000) {
      await local.set({ [key]: { ...item, state: { ...item.state, dueAt: Date.now() } } });
    }
  }
  // Only an alarm that the worker has set is brought forward, so a missing one still fails the test.
  const alarm = await chrome.alarms.get('outbox');
  if (alarm && !alarm.periodInMinutes) await chrome.alarms.create(alarm.name, { when: Date.now() });
}
