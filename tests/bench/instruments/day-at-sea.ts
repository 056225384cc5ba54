// What is stored on a usual day at sea: an old list, a refresh that failed, unsent work and a contract.
import { expect } from '@playwright/test';
import type { Extension } from '../../e2e/harness/browser/extension';
import type { FaultProxy } from '../../e2e/harness/proxy/fault-proxy';
import type { LocalServer } from '../../e2e/harness/server/local-server';
import { LIST_CALL } from '../../e2e/steps/document-list';
import { pickListsOf, queueFilledForm } from '../../e2e/steps/filled-form';
import { scanned } from '../../e2e/steps/outbox';
import { signedInTab } from '../../e2e/steps/session';
import { refresh } from '../../steps/dashboard';
import { documentsNumbering } from './large-lists';
import { untilQuiet } from './quiet-link';

const HOUR_MS = 3_600_000;
const inDays = (days: number) => new Date(Date.now() + days * 24 * HOUR_MS).toISOString().slice(0, 10);

export interface DayAtSea {
  extension: Extension;
  /** Stores the list of that length, and checks that the rest is still in place. */
  use(documents: number): Promise<void>;
}

/** It works with 1.2.0 too, and leaves the link down. */
export async function dayAtSea(
  extension: Extension,
  { server, proxy }: { server: LocalServer; proxy: FaultProxy },
  lengths: number[],
): Promise<DayAtSea> {
  const tab = await signedInTab(extension, server);
  const { person } = JSON.parse(await pickListsOf(tab));
  await untilQuiet(proxy);
  const snapshotKey = `person:${person}:session:snapshot`;
  const readSnapshot = async () =>
    JSON.parse(
      await tab.evaluate(async (key) => JSON.stringify((await chrome.storage.local.get(key))[key]), snapshotKey),
    );
  const store = (key: string, value: unknown) =>
    extension.evaluate((json) => chrome.storage.local.set(JSON.parse(json)), JSON.stringify({ [key]: value }));
  const storedKeys = async () => (await extension.evaluate(() => chrome.storage.local.getKeys())).join('\n');

  const snapshots = new Map<number, object>();
  for (const length of lengths) {
    proxy.once(LIST_CALL, documentsNumbering(length));
    await refresh(tab);
    await expect.poll(async () => (await readSnapshot()).documents.length).toBe(length);
    snapshots.set(length, { ...(await readSnapshot()), fetchedAt: Date.now() - HOUR_MS });
  }
  await store(`person:${person}:lasting:plan`, { rank: 'secondOfficer', signOn: inDays(24), signOff: inDays(204) });
  proxy.goDown();
  const { document, number, bytes } = scanned('ECDIS', 'UNSENT-1');
  await queueFilledForm(tab, document, number, bytes);
  await refresh(tab);
  await expect.poll(storedKeys).toMatch(/:sync-failure$/m);
  await tab.close();

  return {
    extension,
    async use(documents) {
      await extension.worker();
      await store(snapshotKey, snapshots.get(documents));
      await glanceFollows(extension, documents);
      const keys = await storedKeys();
      for (const item of [/:sync-failure$/m, /:outbox:[\w-]+$/m]) expect(keys).toMatch(item);
    },
  };
}

/** Waits until the worker has stored the glance of a list of about that length, with the contract's line. */
function glanceFollows(extension: Extension, documents: number) {
  async function follows() {
    const { glance } = await extension.evaluate(() => chrome.storage.session.get('glance'));
    const isOfThatList = Math.abs(Math.log10(documents / glance?.counts.cards[0].count)) < 0.5;
    return isOfThatList && JSON.stringify(glance).includes('"/readiness"');
  }
  return expect.poll(follows, { message: 'the glance follows the list', intervals: [20] }).toBe(true);
}
