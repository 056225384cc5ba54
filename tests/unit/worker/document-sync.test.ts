import { beforeEach, describe, expect, test, vi } from 'vitest';
import { HOUR, MINUTE, SECOND } from '@/lib/dates/durations';
import { snapshotItem, syncFailureItem } from '@/lib/documents/stored';
import { NOW, settle, TODAY } from '../harness/clock';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { deadLink, documentList, held, html, json, ok, sample, tooManyCalls } from '../harness/replies';
import { wireRow, wireVersion } from '../harness/wire-rows';
import { ask, badgeText, ringAlarm, signIn, startWorker } from '../harness/worker';

const LIST = '/cdss/get-document-list';
const HISTORY = '/cdss/get-document-history';

beforeEach(startWorker);

describe('the document list', () => {
  test.each([
    ['openPanel', 120 * SECOND, []],
    ['openPanel', 121 * SECOND, ['/user']],
    ['openPanel', 16 * MINUTE, [LIST, '/user']],
    ['openPanel', -HOUR, [LIST, '/user']],
    ['openPopup', 15 * MINUTE, []],
    ['openPopup', 16 * MINUTE, [LIST]],
  ])('%s after %i ms fetches %j', async (message, age, routes) => {
    const owner = await signIn();
    api.calls = [];
    vi.setSystemTime(NOW + age);
    await ask(message, owner);
    expect(api.calls.map(({ route }) => route).sort()).toEqual(routes);
  });

  test('is fetched once for callers that ask at the same moment', async () => {
    const owner = await signIn();
    api.calls = [];
    vi.setSystemTime(NOW + HOUR);
    await Promise.all(['openPanel', 'openPanel', 'openPopup', 'refreshDocuments'].map((name) => ask(name, owner)));
    expect(api.calls.map(({ route }) => route).sort()).toEqual([LIST, '/user']);
  });

  test('stays when a refresh fails, with the reason beside it until one works', async () => {
    const owner = await signIn();
    const snapshot = await snapshotItem(owner).read();
    expect(snapshot).toMatchObject({ fetchedAt: NOW, fetchedOn: TODAY });
    api.once(LIST, html());
    await failureFrom(ask('refreshDocuments', owner));
    expect(await snapshotItem(owner).read()).toEqual(snapshot);
    expect(await syncFailureItem(owner).read()).toEqual({ kind: 'captive-portal' });
    await ask('openPopup', owner);
    expect(await syncFailureItem(owner).read()).toBeNull();
  });

  test.each([
    ['answer', documentList([wireRow('before')])],
    ['failure', deadLink],
  ])('from after a change is not spoilt by a slow %s from before it', async (_, reply) => {
    const owner = await signIn();
    const { syncDocuments, syncDocumentsAfterChange } = await import('@/entrypoints/background/sync/documents');
    const slow = held();
    api.once(LIST, slow);
    api.on(LIST, documentList([wireRow('after')]));
    const before = failureFrom(syncDocuments(owner));
    await settle();
    await syncDocumentsAfterChange(owner);
    slow.release(reply);
    await before;
    expect((await snapshotItem(owner).read()).documents).toMatchObject([{ id: 'after' }]);
    expect(await syncFailureItem(owner).read()).toBeNull();
  });

  test('waits out a rate limit with every other call, then is fetched', async () => {
    api.once(LIST, tooManyCalls(58));
    const owner = await signIn();
    api.calls = [];
    await startWorker();
    expect(await failureFrom(ask('viewFile', { ...owner, versionId: '1' }))).toEqual({
      kind: 'rate-limited',
      retryAt: NOW + 58 * SECOND,
    });
    expect(api.calls).toEqual([]);
    await ringAlarm('resume');
    expect(await badgeText()).toBe('5');
  });
});

describe('a renewal under review', () => {
  const renewal = (id, verification_status) => ({ id, version: 2, verification_status });
  const expiring = wireVersion({ expired_date: '2026-12-30' });

  beforeEach(() => {
    api.on(LIST, documentList([wireRow(1, renewal(12, 'Draft')), wireRow(2, renewal(22, 'Draft')), wireRow(3)]));
    api.on(HISTORY, ok({ histories: [expiring] }));
  });

  test('does not hide the certificate that is running out', async () => {
    await signIn();
    expect(await badgeText()).toBe('2');
  });

  test('costs one history for each latest version and status', async () => {
    const owner = await signIn();
    const asked = () => api.callsTo(HISTORY).map(({ query }) => query.id);
    await startWorker();
    await ask('refreshDocuments', owner);
    expect(asked()).toEqual(['1', '2']);
    api.on(LIST, documentList([wireRow(1, renewal(12, 'Rejected')), wireRow(2, renewal(22, 'Draft'))]));
    await ask('refreshDocuments', owner);
    api.on(LIST, documentList([wireRow(1, renewal(12, 'Rejected')), wireRow(2, renewal(23, 'Draft'))]));
    await ask('refreshDocuments', owner);
    expect(asked()).toEqual(['1', '2', '1', '2']);
  });

  test.each([404, 500])('is found although the history before it gives a %i', async (status) => {
    api.on(HISTORY, ({ query }) => (query.id === '1' ? json({}, status) : ok({ histories: [expiring] }))());
    const { documents } = await snapshotItem(await signIn()).read();
    expect(documents).toMatchObject([{ earlier: 'unconfirmed' }, { earlier: { id: '11' } }, { earlier: 'none' }]);
  });

  test('is not asked for row after row while the server is down for maintenance', async () => {
    api.on(HISTORY, sample('document-list-503-maintenance'));
    await signIn();
    expect(api.callsTo(HISTORY).map(({ query }) => query.id)).not.toContain('2');
  });

  test('is found after a rate limit', async () => {
    api.once(HISTORY, tooManyCalls(30));
    await signIn();
    expect(await badgeText()).toBe('•');
    await ringAlarm('resume');
    expect(await badgeText()).toBe('2');
  });
});
