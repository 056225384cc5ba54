import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { SECOND } from '@/lib/dates/durations';
import { keepingItem, keptFiles } from '@/lib/offline/stored';
import type { Owner } from '@/lib/session/session';
import { NOW } from '../harness/clock';
import { api } from '../harness/fake-api';
import { deadLink, documentList, tooManyCalls } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { ask, ringAlarm, signIn, startWorker } from '../harness/worker';

const pdf = () => new Response('%PDF-1.7\n%%EOF');
let owner: Owner;

const keepAll = () => ask('keepOffline', { ...owner, documentIds: ['1', '2', '3'] });
const keptIds = async () => Object.values(await keptFiles(owner).read()).map(({ documentId }) => documentId);
const failureKind = async () => (await keepingItem(owner).read())?.failure?.kind;

beforeEach(async () => {
  api.on('/cdss/get-document-list', documentList([1, 2, 3].map((id) => wireRow(id, { id: 10 + id }))));
  api.on('/files', pdf);
  await startWorker();
  owner = await signIn();
});

test('the queue waits out a 429, even across a stopped worker, and fetches no file twice', async () => {
  api.once('/files', pdf, tooManyCalls(40));
  await keepAll();
  await expect.poll(failureKind).toBe('rate-limited');
  expect(await keptIds()).toEqual(['1']);

  vi.setSystemTime(NOW + 35 * SECOND);
  await startWorker();
  expect(api.callsTo('/files')).toHaveLength(2);

  await ringAlarm('resume');
  await expect.poll(keptIds).toEqual(['1', '2', '3']);
  await expect.poll(() => keepingItem(owner).read()).toBeNull();
  expect(api.callsTo('/cdss/get-document-url').map(({ query }) => query.id)).toEqual(['11', '12', '12', '13']);
});

test('after a lost link nothing more is downloaded until the user asks', async () => {
  api.once('/files', deadLink);
  await keepAll();
  await expect.poll(failureKind).toBe('unreachable');
  await startWorker();
  await ringAlarm('sync');
  await fakeBrowser.alarms.onAlarm.trigger({ name: 'resume' });
  expect(api.callsTo('/cdss/get-document-url')).toHaveLength(1);

  await ask('keepOffline', { ...owner, documentIds: [] });
  await expect.poll(keptIds).toEqual(['1', '2', '3']);
});
