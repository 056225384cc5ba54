import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { DAY } from '@/lib/dates/durations';
import { reminderChoicesItem } from '@/lib/reminders/stored';
import { NOW, settle } from '../harness/clock';
import { inDays } from '../harness/documents';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { deadLink, documentList, sample } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { ask, badgeText, ringAlarm, signIn, startWorker } from '../harness/worker';

const NUMBER = 'X-7654321';

const row = (id, name, daysLeft, latest = {}) => ({
  ...wireRow(id, { id: id * 10, number: NUMBER, expired_date: inDays(daysLeft), expiry_status: null, ...latest }),
  master_document: { name },
});
const passport = (daysLeft, latest) => row(1, 'Passport', daysLeft, latest);
const onScreen = () => fakeBrowser.notifications.getAllCreateOptions();

let owner = null;
let create = null;

beforeEach(() => {
  create = vi.spyOn(fakeBrowser.notifications, 'create').mockClear();
});

async function choose(change) {
  await reminderChoicesItem(owner).update((choices) => ({ ...choices, ...change }));
}

async function begin(rows, { shared = false, ...choices } = {}) {
  api.on('/cdss/get-document-list', documentList(rows));
  await startWorker();
  owner = await signIn({ shared });
  await choose({ enabled: true, ...choices });
}

/** The messages shown since the last call. */
async function heard() {
  await settle();
  if (await fakeBrowser.alarms.get('remind')) await ringAlarm('remind');
  const messages = create.mock.calls.map(([, { message }]) => message);
  create.mockClear();
  return messages;
}

async function startBrowserOn(day) {
  vi.setSystemTime(NOW + day * DAY);
  await startWorker();
  await fakeBrowser.runtime.onStartup.trigger();
  return heard();
}

async function serverLists(...rows) {
  api.on('/cdss/get-document-list', documentList(rows));
  await ask('refreshDocuments', owner);
  return heard();
}

test.each([
  [true, null, true, 1],
  [true, null, false, 0],
  [true, false, true, 0],
  [false, null, true, 0],
  [false, true, true, 1],
])('a default of %s, a choice of %s and a permission of %s show %i', async (byDefault, enabled, allowed, count) => {
  fakeBrowser.permissions.contains.mockResolvedValue(allowed);
  await begin([passport(5)], { enabled });
  await fakeBrowser.storage.managed.set({ remindersByDefault: byDefault });
  expect(await heard()).toHaveLength(count);
});

test('nothing is shown until reminders are on and allowed', async () => {
  await begin([passport(5)], { enabled: false });
  expect(await startBrowserOn(0)).toEqual([]);
  fakeBrowser.permissions.contains.mockResolvedValue(false);
  await choose({ enabled: true });
  expect(await startBrowserOn(0)).toEqual([]);
  fakeBrowser.permissions.contains.mockResolvedValue(true);
  expect(await startBrowserOn(0)).toEqual(['Passport expires in 5 days']);
});

test('each stage fires on its day and only once, across restarts', async () => {
  await begin([passport(200)]);
  for (const stage of [180, 90, 30, 14, 7, 0]) {
    expect(await startBrowserOn(199 - stage)).toEqual([]);
    expect(await startBrowserOn(200 - stage)).toEqual([`Passport expires ${stage ? `in ${stage} days` : 'today'}`]);
    expect(await startBrowserOn(200 - stage)).toEqual([]);
  }
  expect(await startBrowserOn(201)).toEqual([]);
});

test('midnight brings a stage, and crossing the date line and back does not repeat it', async () => {
  await begin([passport(31)], { stagesOff: [180, 90] });
  expect(await heard()).toEqual([]);
  await ringAlarm('new-day');
  expect(await heard()).toEqual(['Passport expires in 30 days']);
  for (const zone of ['Pacific/Pago_Pago', 'Pacific/Kiritimati', 'Asia/Jakarta']) {
    vi.stubEnv('TZ', zone);
    expect(await startBrowserOn(1)).toEqual([]);
  }
});

test('a computer that slept through midnight reminds that day, with no link', async () => {
  await begin([passport(31)], { stagesOff: [180, 90] });
  await heard();
  api.on('/cdss/get-document-list', deadLink);
  vi.setSystemTime(NOW + DAY);
  await startWorker();
  await ringAlarm('sync');
  expect(await heard()).toEqual(['Passport expires in 30 days']);
});

test('a stage that is off stays silent, also when switched on afterwards', async () => {
  await begin([passport(31)], { stagesOff: [30] });
  await heard();
  expect(await startBrowserOn(1)).toEqual([]);
  await choose({ stagesOff: [] });
  expect(await startBrowserOn(2)).toEqual([]);
  expect(await startBrowserOn(17)).toEqual(['Passport expires in 14 days']);
});

test('a muted document is silent, and the badge still counts it', async () => {
  await begin([passport(5), row(2, 'Visa', 6)], { muted: ['1'] });
  expect(await heard()).toEqual(['Visa expires in 6 days']);
  expect(await badgeText()).toBe('2');
  expect(await serverLists(passport(900, { id: 12, version: 2 }), row(2, 'Visa', 6))).toEqual([]);
});

test('after weeks with the browser closed, one summary replaces the backlog', async () => {
  await begin([passport(40), row(2, 'Visa', 50), row(3, 'BST', 55), row(4, 'AFF', 60), row(5, 'MFA', 70)]);
  await heard();
  expect(await startBrowserOn(45)).toEqual([
    'Passport has expired\nVisa expires in 5 days\nBST expires in 10 days\nand 2 more',
  ]);
  expect(Object.values(onScreen()).at(-1).title).toBe('5 updates on your documents');
  expect(await startBrowserOn(45)).toEqual([]);
});

test('a corrected expiry date starts the stages again', async () => {
  await begin([passport(5)]);
  await heard();
  expect(await serverLists(passport(200))).toEqual([]);
  expect(await startBrowserOn(20)).toEqual(['Passport expires in 180 days']);
});

test.each([
  ['Verified', true, ['Passport has been verified']],
  ['Rejected', true, ['Passport has been rejected']],
  ['Verified', false, []],
])('a review that ends in %s, with reviews set to %s, is told at most once', async (status, reviews, messages) => {
  await begin([passport(900, { verification_status: 'Waiting for Verification' }), row(2, 'Visa', 900)], { reviews });
  expect(await heard()).toEqual([]);
  expect(await serverLists(passport(900, { verification_status: status }))).toEqual(messages);
  expect(await startBrowserOn(1)).toEqual([]);
});

test.each([
  [true, ['Unsent work needs your attention']],
  [false, []],
])('refused work, with unsent work set to %s, is told at most once', async (unsentWork, messages) => {
  await begin([passport(900, { verification_status: 'Draft' })], { unsentWork });
  api.on('/cdss/send-to-reviewer', sample('send-to-reviewer-200-success-false'));
  await ask('queueWork', { ...owner, id: 'item', work: { kind: 'submit', versionId: '10', name: 'Passport' } });
  expect(await heard()).toEqual(messages);
  expect(await startBrowserOn(1)).toEqual([]);
});

test.each([
  [false, 'Passport expires in 5 days', new RegExp(NUMBER)],
  [true, 'A document expires in 5 days', new RegExp(`${NUMBER}|Passport`)],
])('with shared computer set to %s it says only "%s"', async (shared, message, secret) => {
  await begin([passport(5)], { shared });
  expect(await heard()).toEqual([message]);
  expect(JSON.stringify(onScreen())).not.toMatch(secret);
});

test.each([
  ['the document', [passport(5)], '/?document=1'],
  ['the dashboard for a summary', [passport(5), row(2, 'Visa', 6)], '/'],
])('a click opens %s, after the worker has been stopped', async (_, rows, route) => {
  await begin(rows);
  await heard();
  await startWorker();
  vi.spyOn(fakeBrowser.windows, 'getAll').mockResolvedValue([{ id: 7 }]);
  const focus = vi.spyOn(fakeBrowser.windows, 'update').mockResolvedValue({});
  const open = vi.spyOn(fakeBrowser.tabs, 'create').mockResolvedValue({});
  await fakeBrowser.notifications.onClicked.trigger(Object.keys(onScreen())[0]);
  await settle();
  expect(open).toHaveBeenLastCalledWith({ url: fakeBrowser.runtime.getURL(`/sidepanel.html#${route}`), windowId: 7 });
  expect(focus).toHaveBeenLastCalledWith(7, { focused: true });
  expect(onScreen()).toEqual({});
});

async function expireSession() {
  api.once('/cdss/get-document-list', sample('user-401-unauthenticated'));
  await failureFrom(ask('refreshDocuments', owner));
}

test.each([
  ['logging out', () => ask('logOut')],
  ['an expired session', expireSession],
])('%s clears what is on screen, and no more come', async (_, end) => {
  await begin([passport(20)]);
  expect(await heard()).toHaveLength(1);
  await end();
  expect(onScreen()).toEqual({});
  expect(await startBrowserOn(15)).toEqual([]);
});
