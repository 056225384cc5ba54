import { beforeEach, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '@/lib/dates/durations';
import { savedForms } from '@/lib/form/stored';
import { readOpening } from '@/lib/glance/stored';
import { planItem } from '@/lib/readiness/stored';
import { languageItem } from '@/lib/settings/stored';
import { tablePreferenceItems } from '@/lib/table/stored';
import { NOW, settle } from '../harness/clock';
import { api } from '../harness/fake-api';
import { deadLink, documentList, sample } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { savedForm } from '../harness/work';
import { ask, ringAlarm, signIn, startWorker, storedText } from '../harness/worker';

const LIST = '/cdss/get-document-list';

async function glance() {
  await settle();
  return (await readOpening(Date.now())).glance;
}
const rows = async () => (await glance()).groups.flatMap((group) => group.rows);
const notes = async () => (await rows()).map(({ id, phrase }) => [id, phrase]);

beforeEach(async () => {
  api.on(LIST, documentList([wireRow(1, { expired_date: '2027-03-01' }), wireRow(2, { expired_date: '2027-01-30' })]));
  await startWorker();
});

test("yesterday's is not drawn, and the worker stores the new day's with no link", async () => {
  await signIn();
  expect(await notes()).toEqual([
    ['2', '35 days left'],
    ['1', '65 days left'],
  ]);
  api.on(LIST, deadLink);
  vi.setSystemTime(NOW + 40 * DAY);
  expect(await glance()).toBeNull();
  await ringAlarm('new-day');
  expect((await glance()).counts.cards.map(({ count }) => count)).toEqual([0, 1, 0, 1]);
  expect((await notes())[0]).toEqual(['2', 'Expired 5 days ago']);
});

test('it follows the order, the contract, unsent work, a failure and the language', async () => {
  const owner = await signIn();
  await tablePreferenceItems.documents(owner).update((table) => ({ ...table, order: ['1', '2'] }));
  expect((await rows()).map(({ id }) => id)).toEqual(['1', '2']);
  await planItem(owner).update((plan) => ({ ...plan, signOn: '2027-01-01', signOff: '2027-06-01' }));
  expect((await glance()).contract.text).toBe('0 of 2 in order');
  await savedForms(owner).entry('form').write(savedForm());
  api.on(LIST, deadLink);
  await ask('refreshDocuments', owner).catch(() => {});
  expect((await glance()).words.notUpdated).toBe('Not updated');
  expect((await rows()).map(({ id }) => id)).toEqual([expect.stringMatching(/^work:/), '1', '2']);
  await savedForms(owner)
    .entry('form')
    .write(savedForm({ name: 'ECDIS' }));
  expect((await rows())[0].name).toBe('ECDIS');
  await savedForms(owner).entry('form').remove();
  expect(await rows()).toHaveLength(2);
  await languageItem.write('id');
  await expect.poll(async () => (await glance()).words.dashboard).toBe('Dasbor');
});

test.each([
  ['a log out', () => ask('logOut')],
  [
    'a 401',
    (owner) => {
      api.on(LIST, sample('user-401-unauthenticated'));
      return ask('refreshDocuments', owner).catch(() => {});
    },
  ],
])('it never reaches the disk, and is gone after %s', async (_, end) => {
  const owner = await signIn();
  expect(await storedText(['session'])).toContain('days left');
  expect(await storedText(['local'])).not.toContain('days left');
  await end(owner);
  await settle();
  expect(await storedText()).not.toContain('days left');
});

test('on a shared computer it names nothing in the popup, and lapses when the sign-out is due', async () => {
  await signIn({ shared: true });
  expect((await glance()).popup).toMatchObject({ find: null, rows: [] });
  vi.setSystemTime(NOW + 15 * MINUTE);
  expect(await glance()).toBeNull();
});
