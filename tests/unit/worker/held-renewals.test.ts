import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { startOfLocalDay } from '@/lib/dates/calendar-date';
import { outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { renewalWindowItem } from '@/lib/settings/stored';
import { settle } from '../harness/clock';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { FORM_DATA, keepDocuments, LIST, numbersSent, queue, STORE, stateOf } from '../harness/outbox';
import { deadLink, json, ok } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { save } from '../harness/work';
import { ask, ringAlarm, signIn, startWorker } from '../harness/worker';

const OPENS = '2027-03-02';
const HELD = { step: 'held', until: OPENS };
let owner: Owner;
let listed: ReturnType<typeof wireRow>['latest_document'];

async function holdRenewal() {
  const source = await ask('openForm', { ...owner, versionId: '11' });
  const renewal = save({ mode: 'renew', source, values: { number: 'NEW-2' }, forReview: true });
  return queue(owner, 'a', { ...renewal, whenRenewalOpens: true });
}

beforeEach(async () => {
  await startWorker();
  const row = wireRow(1, { expired_date: '2027-03-15' });
  listed = row.latest_document;
  keepDocuments().rows.push(row);
  api.on(FORM_DATA, () => ok({ formData: { database_crew_id: 7001, ...listed } })());
  owner = await signIn();
});

test('a held renewal makes no call, outlasts the worker, and goes once on the day that renewal opens', async () => {
  const listsBefore = api.callsTo(LIST).length;
  await holdRenewal();
  await fakeBrowser.alarms.clearAll();
  await startWorker();
  await ask('retryWork', { ...owner, id: 'a' });
  expect(await stateOf(owner, 'a')).toEqual(HELD);
  expect(api.callsTo(LIST)).toHaveLength(listsBefore);
  expect((await fakeBrowser.alarms.get('outbox')).scheduledTime).toBe(startOfLocalDay(OPENS));

  listed.expiry_status = 'Less than 2 Weeks';
  await ringAlarm('outbox');
  expect(api.callsTo(STORE).map(({ body }) => body)).toMatchObject([
    { id: '11', number: 'NEW-2', is_renewal: '1', status: 'requested' },
  ]);
  expect(await outbox(owner).read()).toEqual({});
});

test('it holds up no other document, even one of the same name', async () => {
  await holdRenewal();
  await queue(owner, 'b', save());
  expect(numbersSent()).toEqual(['A-1']);
  expect(await stateOf(owner, 'a')).toEqual(HELD);
});

test('it waits another day for a server whose day lags, and then for the link', async () => {
  await holdRenewal();
  listed.expiry_status = 'Less than 1 Month';
  await ringAlarm('outbox');
  expect(await stateOf(owner, 'a')).toEqual({ step: 'held', until: '2027-03-03' });

  listed.expiry_status = 'Less than 2 Weeks';
  api.once(FORM_DATA, deadLink);
  await ringAlarm('outbox');
  expect(await stateOf(owner, 'a')).toMatchObject({ step: 'waiting', failure: { kind: 'unreachable' } });
  await ringAlarm('outbox');
  expect(numbersSent()).toEqual(['NEW-2']);
});

test('a corrected expiry asks the user, and sending anyway still waits for renewal to open', async () => {
  await holdRenewal();
  listed.expired_date = '2028-03-15';
  await ringAlarm('outbox');
  expect(await stateOf(owner, 'a')).toMatchObject({ step: 'attention', reason: 'changed' });
  await ask('retryWork', { ...owner, id: 'a' });
  expect(await stateOf(owner, 'a')).toEqual({ step: 'held', until: '2028-03-02' });
  expect(numbersSent()).toEqual([]);
});

test('a document that was renewed elsewhere asks the user as soon as the list shows it', async () => {
  await holdRenewal();
  listed.id = 12;
  await ask('refreshDocuments', owner);
  expect(await stateOf(owner, 'a')).toMatchObject({ step: 'attention', reason: 'changed' });
  expect(numbersSent()).toEqual([]);
});

test('its day moves with the renewal window', async () => {
  await holdRenewal();
  await renewalWindowItem.write(30);
  await settle();
  expect(await stateOf(owner, 'a')).toEqual({ step: 'held', until: '2027-02-13' });
  await renewalWindowItem.write(90);
  await settle();
  expect(numbersSent()).toEqual(['NEW-2']);
});

test('after an expired session it goes at the next sign-in', async () => {
  await holdRenewal();
  api.once(LIST, json({}, 401));
  await failureFrom(ask('refreshDocuments', owner));
  vi.setSystemTime(startOfLocalDay('2027-03-05'));
  listed.expiry_status = 'Less than 2 Weeks';
  await signIn();
  expect(numbersSent()).toEqual(['NEW-2']);
});

test('a shared computer refuses to hold one', async () => {
  await ask('logOut');
  owner = await signIn({ shared: true });
  expect((await failureFrom(holdRenewal())).message).toMatch(/^A shared computer cannot schedule a renewal/);
  expect(await outbox(owner).read()).toEqual({});
});
