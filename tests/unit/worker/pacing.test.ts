import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { MINUTE, SECOND } from '@/lib/dates/durations';
import { snapshotItem } from '@/lib/documents/stored';
import { keepingItem, keptFiles } from '@/lib/offline/stored';
import { pickListItems } from '@/lib/pick-lists/stored';
import { NOW } from '../harness/clock';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { FORM_DATA, LIST, nextWait, numbersSent, queue, ringUntilQuiet } from '../harness/outbox';
import { deadLink, documentList, json, paginated, sample } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { save } from '../harness/work';
import { ask, ringAlarm, signIn, startWorker } from '../harness/worker';

const HISTORY = '/cdss/get-document-history';
const WAITING = { version: 2, verification_status: 'Waiting for verification' };
let times: number[];

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const listOf = (count, latest) => api.on(LIST, documentList(upTo(count).map((id) => wireRow(id, { id, ...latest }))));
const busiestMinute = () =>
  Math.max(...times.map((from) => times.filter((at) => at >= from && at <= from + MINUTE).length));
const view = (owner) => failureFrom(ask('viewFile', { ...owner, versionId: '1' }));

async function resumeUntilDone() {
  while (await fakeBrowser.alarms.get('resume')) await ringAlarm('resume');
}

beforeEach(async () => {
  times = [];
  vi.stubGlobal('fetch', (url, options) => {
    if (new Headers(options.headers).has('Authorization')) times.push(Date.now());
    return api.fetch(url, options);
  });
  api.on('/files', () => new Response('%PDF-1.7\n%%EOF'));
  await startWorker();
});

test('130 renewals are all looked into, and no minute is used up', async () => {
  listOf(130, WAITING);
  const owner = await signIn();
  await resumeUntilDone();
  expect((await snapshotItem(owner).read()).documents.filter((row) => !row.historyChecked)).toEqual([]);
  expect(api.callsTo(HISTORY)).toHaveLength(130);
  expect(busiestMinute()).toBeLessThanOrEqual(40);
});

test('130 first versions cost no history', async () => {
  listOf(130, { ...WAITING, version: 1 });
  await signIn();
  expect(api.callsTo(HISTORY)).toEqual([]);
});

test('while histories wait, the user can view, fill a form and save at once', async () => {
  listOf(130, WAITING);
  api.on('/common/cities', paginated(...upTo(3).map((id) => [{ id, name: 'Bandar' }])));
  const owner = await signIn();
  expect(await view(owner)).toBeUndefined();
  await ask('viewHistory', { ...owner, documentId: '130' });
  await ask('loadPickList', { ...owner, list: 'places' });
  expect((await pickListItems.places(owner).read()).complete.items).toHaveLength(3);
  await queue(owner, 'a', save());
  expect(numbersSent()).toEqual(['A-1']);
  expect(times.length).toBeLessThanOrEqual(50);
});

test('a worker that has slept remembers the calls of the last minute', async () => {
  listOf(130, WAITING);
  const owner = await signIn();
  api.calls = [];
  vi.setSystemTime(NOW + 40 * SECOND);
  await startWorker();
  await ask('openPopup', owner);
  expect(api.calls).toEqual([]);
});

test('a server that names a higher limit is asked faster', async () => {
  listOf(130, WAITING);
  api.on(HISTORY, json({ data: { histories: [] } }, 200, { 'X-RateLimit-Limit': '600' }));
  await signIn();
  expect(api.callsTo(HISTORY)).toHaveLength(130);
});

test('Keep all leaves room for the user, and carries on by itself', async () => {
  listOf(40);
  const owner = await signIn();
  await ask('keepOffline', { ...owner, documentIds: upTo(40).map(String) });
  await expect.poll(async () => (await keepingItem(owner).read()).failure?.kind).toBe('rate-limited');
  expect(times).toHaveLength(36);
  expect(await view(owner)).toBeUndefined();
  await ringAlarm('resume');
  await expect.poll(async () => Object.keys(await keptFiles(owner).read())).toHaveLength(40);
});

test('a pack, which someone waits for, gets more of a minute but not all', async () => {
  const owner = await signIn();
  const download = () => failureFrom(ask('downloadForPack', { ...owner, versionId: '1', downloadId: 'pack' }));
  while (times.length < 49) await view(owner);
  expect(await download()).toBeUndefined();
  expect(await download()).toEqual({ kind: 'rate-limited', retryAt: NOW + 61 * SECOND });
  expect(await view(owner)).toBeUndefined();
});

test('a backlog in the outbox leaves room too', async () => {
  const owner = await signIn();
  const numbers = upTo(16).map((number) => `N-${number}`);
  api.on(FORM_DATA, deadLink);
  for (const number of numbers) await queue(owner, number, save({ values: { number } }));
  api.on(FORM_DATA, sample('form-data-200-new'));
  await nextWait();
  await ringUntilQuiet();
  expect(numbersSent()).toEqual(numbers);
  expect(busiestMinute()).toBeLessThan(55);
});
