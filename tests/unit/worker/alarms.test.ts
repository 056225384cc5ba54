import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { DAY, HOUR } from '@/lib/dates/durations';
import { NOW } from '../harness/clock';
import { api } from '../harness/fake-api';
import { documentList } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { badgeText, ringAlarm, signIn, startWorker } from '../harness/worker';

const { alarms } = fakeBrowser;

beforeEach(startWorker);

test('a start never postpones the six-hour alarm, and restores it after an update', async () => {
  const alarm = await alarms.get('sync');
  vi.setSystemTime(NOW + HOUR);
  await startWorker();
  expect(await alarms.get('sync')).toEqual(alarm);
  await alarms.clearAll();
  await startWorker();
  expect(await alarms.get('sync')).toMatchObject({ periodInMinutes: 360 });
});

test('the six-hour alarm fetches the list alone, and nothing when signed out', async () => {
  await ringAlarm('sync');
  expect(api.calls).toEqual([]);
  await signIn();
  api.calls = [];
  vi.setSystemTime(NOW + 2 * DAY);
  await ringAlarm('sync');
  expect(api.calls).toMatchObject([{ route: '/cdss/get-document-list' }]);
});

test('the badge moves on at midnight without the network', async () => {
  api.on('/cdss/get-document-list', documentList([wireRow(1, { expired_date: '2027-01-25' })]));
  await signIn();
  api.calls = [];
  expect(await badgeText()).toBe('');
  await ringAlarm('new-day');
  expect(await badgeText()).toBe('1');
  expect(api.calls).toEqual([]);
  expect((await alarms.get('new-day')).scheduledTime).toBe(Date.parse('2026-12-28T00:00+07:00'));
});

test('midnight follows the ship into another zone', async () => {
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  await startWorker();
  expect((await alarms.get('new-day')).scheduledTime).toBe(Date.parse('2026-12-26T00:00-10:00'));
});

test('a start repaints the badge that the browser forgot', async () => {
  await signIn();
  await fakeBrowser.action.setBadgeText({ text: '' });
  await startWorker();
  expect(await badgeText()).toBe('5');
});
