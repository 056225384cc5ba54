import { beforeEach, expect, test } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { snapshotItem } from '@/lib/documents/stored';
import { putFile, readFile } from '@/lib/files/file-store';
import { savedForms } from '@/lib/form/stored';
import { outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { newerDataSeen } from '@/lib/storage/stored-item';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { keepDocuments, numbersSent, queue } from '../harness/outbox';
import { save } from '../harness/work';
import { ask, requestCode, ringAlarm, signIn, startWorker, storedText } from '../harness/worker';

const { local, session } = fakeBrowser.storage;
let owner: Owner;

/** Stores the values as a later version would, and then starts this one in its place. */
async function rollBackFrom(values) {
  const newer = { ...values, ...Object.fromEntries(Object.keys(values).map((key) => [`${key}$version`, 99])) };
  await local.set(newer);
  await session.clear();
  api.calls = [];
  await startWorker();
  return { expectUntouched: async () => expect(await local.get()).toMatchObject(newer) };
}

beforeEach(async () => {
  await startWorker();
  keepDocuments();
  owner = await signIn();
});

test('newer work is not sent, called damaged or discarded, keeps its file, and holds up nothing else', async () => {
  const scan = await putFile(owner, new Blob(['scan']), 'scan.pdf', 'application/pdf');
  const newer = await rollBackFrom({
    [outbox(owner).entry('later').key]: { scans: [scan] },
    [savedForms(owner).entry('later').key]: { fields: [] },
  });
  await queue(owner, 'ours', save());
  expect(numbersSent()).toEqual(['A-1']);
  expect([await outbox(owner).read(), await savedForms(owner).read()]).toEqual([{}, {}]);
  expect(await failureFrom(ask('discardWork', { ...owner, id: 'later' }))).toEqual({ kind: 'newer-version' });
  expect(await newerDataSeen.read()).toBe(true);
  await newer.expectUntouched();
  expect(await (await readFile(owner, scan)).text()).toBe('scan');
});

test('a newer document list is not overwritten by a refresh', async () => {
  const newer = await rollBackFrom({ [snapshotItem(owner).key]: { rows: [] } });
  await ringAlarm('sync');
  await newer.expectUntouched();
});

test.each(['auth:user', 'auth:token', 'api:endpoint'])('with a newer %s, nothing is sent or changed', async (key) => {
  await ask('changeEndpoint', { endpoint: 'https://fleet.example/api' });
  await signIn();
  const before = await local.get(['auth:user', 'auth:token']);
  const newer = await rollBackFrom({ [key]: { later: true } });
  await ringAlarm('sync');
  expect(await failureFrom(requestCode())).toEqual({ kind: 'newer-version' });
  expect(api.calls).toEqual([]);
  await newer.expectUntouched();
  expect(await local.get()).toMatchObject({ ...before, [key]: { later: true } });
});

test('a log out still removes what is personal', async () => {
  await rollBackFrom({ 'auth:token': { secret: 'personal' }, [outbox(owner).entry('later').key]: 'personal' });
  await ask('logOut');
  expect(await storedText()).not.toContain('personal');
});
