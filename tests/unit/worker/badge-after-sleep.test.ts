import { expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { DAY } from '@/lib/dates/durations';
import { NOW } from '../harness/clock';
import { api } from '../harness/fake-api';
import { deadLink, documentList } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { badgeText, ringAlarm, signIn, startWorker } from '../harness/worker';

test('an alarm that rings days late paints the badge for the day of waking, with no link', async () => {
  api.on('/cdss/get-document-list', documentList([wireRow(1, { expired_date: '2027-01-30' })]));
  await startWorker();
  await signIn();
  expect(await badgeText()).toBe('');

  api.on('/cdss/get-document-list', deadLink);
  vi.setSystemTime(NOW + 40 * DAY);
  await ringAlarm('new-day');
  expect(await badgeText()).toBe('1');
  expect(await fakeBrowser.action.getTitle({})).toContain('Expired: 1');
  expect((await fakeBrowser.alarms.get('new-day')).scheduledTime).toBe(Date.parse('2027-02-05T00:00+07:00'));
});
