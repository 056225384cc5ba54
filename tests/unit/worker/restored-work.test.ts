// Two computers with the same work, and one server.
import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { startOfLocalDay } from '@/lib/dates/calendar-date';
import { savedForms } from '@/lib/form/stored';
import { importEntries } from '@/lib/import/stored';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { api } from '../harness/fake-api';
import {
  FORM_DATA,
  keepDocuments,
  LIST,
  listForImport,
  numbersSent,
  queue,
  ringUntilQuiet,
  STORE,
  stateOf,
} from '../harness/outbox';
import { deadLink, ok, sample } from '../harness/replies';
import { wireRow, wireVersion } from '../harness/wire-rows';
import { attention, checking, itemIn, save, savedForm, sending, waiting } from '../harness/work';
import { ask, ringAlarm, signIn, startWorker } from '../harness/worker';

const OPENS = '2027-03-02';
const NOTHING = { items: 0, forms: 0, entries: 0 };
let owner: Owner;
let rows: ReturnType<typeof wireRow>[];
let other: { disk: object; owner: Owner } | null;

/** Closes this laptop and opens the other, which is new the first time. */
async function switchComputer() {
  const { local, session } = fakeBrowser.storage;
  const opened = other;
  other = { disk: await local.get(), owner };
  fakeBrowser.storage.onChanged.removeAllListeners();
  await Promise.all([local.clear(), session.clear(), fakeBrowser.alarms.clearAll()]);
  await local.set(opened?.disk ?? {});
  await startWorker();
  owner = opened?.owner ?? (await signIn());
}

async function backUp() {
  await ask('noteBackup', owner);
  const [items, forms, entries] = await Promise.all(
    [outbox, savedForms, importEntries].map(async (kind) => Object.values(await kind(owner).read())),
  );
  return { items, forms, entries };
}

const restore = (backup) => ask('restoreWork', { ...owner, items: [], forms: [], entries: [], ...backup });
const confirm = () => ask('retryWork', { ...owner, id: 'a' });
const passport = (changes = {}) => save({ id: 'a', ...changes });

async function queueOffline(work = passport()) {
  api.once(FORM_DATA, deadLink);
  await queue(owner, 'a', work);
}

async function scheduleRenewal() {
  const source = await ask('openForm', { ...owner, versionId: '11' });
  const renewal = passport({ mode: 'renew', source, values: { number: 'NEW-2' }, forReview: true });
  await queue(owner, 'a', { ...renewal, whenRenewalOpens: true });
  api.on(STORE, (request) => {
    const { number, issued_date, expired_date } = request.body;
    rows[0] = wireRow(1, { id: 12, version: 2, number, issued_date, expired_date, verification_status: 'Waiting' });
    return sample('store-200-created')(request);
  });
}

function openRenewal() {
  vi.setSystemTime(startOfLocalDay(OPENS));
  rows[0].latest_document.expiry_status = 'Less than 2 Weeks';
}

beforeEach(async () => {
  other = null;
  await startWorker();
  ({ rows } = keepDocuments());
  rows.push(wireRow(1, { expired_date: '2027-03-15' }));
  const { latest_document } = rows[0];
  api.on(FORM_DATA, () => ok({ formData: { database_crew_id: 7001, ...latest_document } })());
  owner = await signIn();
});

test.each([
  ['waiting', waiting()],
  ['being sent', sending()],
  ['being checked', checking(0, null, true)],
  ['in doubt', attention('cannot-tell')],
  ['failing', attention('keeps-failing')],
])('work that was %s waits for the user, and then goes once', async (_name, state) => {
  const baseline = { versionIds: ['11'], row: null };
  await restore({ items: [itemIn(state, { id: 'a', baseline, overridesDoubt: true })] });
  await ringUntilQuiet();
  await startWorker();
  await ask('refreshDocuments', owner);
  expect(await stateOf(owner, 'a')).toEqual(attention('restored'));
  expect(numbersSent()).toEqual([]);
  await confirm();
  expect(numbersSent()).toEqual(['A-1']);
});

test('with no link it is only looked for, even if the user presses Retry', async () => {
  await queueOffline();
  const backup = await backUp();
  await switchComputer();
  api.once(LIST, deadLink);
  await restore(backup);
  expect(await stateOf(owner, 'a')).toMatchObject({ step: 'checking', failure: { kind: 'unreachable' } });
  await confirm();
  expect(await stateOf(owner, 'a')).toEqual(attention('restored'));
  expect(numbersSent()).toEqual([]);
});

test('work that was stuck says why again once it is confirmed', async () => {
  await restore({ items: [itemIn(attention('changed'), { id: 'a' })] });
  await confirm();
  expect(await stateOf(owner, 'a')).toEqual(attention('changed'));
  expect(numbersSent()).toEqual([]);
});

test('what the old computer has sent is settled, and a second restore does not bring it back', async () => {
  await queueOffline();
  const backup = await backUp();
  await ringAlarm('outbox');
  await switchComputer();
  await restore(backup);
  expect(await deliveredItem(owner).read()).toMatchObject([{ id: 'a', sentElsewhere: true }]);
  expect((await restore(backup)).added).toEqual(NOTHING);
  expect(await outbox(owner).read()).toEqual({});
  expect(numbersSent()).toEqual(['A-1']);
});

test('a confirmation is checked against a fresh list', async () => {
  await queueOffline();
  const backup = await backUp();
  await switchComputer();
  await restore(backup);
  rows.push(wireRow(2, { id: 21, number: 'A-1', issued_date: '2021-03-15' }));
  await confirm();
  expect(await outbox(owner).read()).toEqual({});
  expect(numbersSent()).toEqual([]);
});

test.each(['old', 'new'])('a scheduled renewal goes once, when the %s computer is first on its day', async (first) => {
  await scheduleRenewal();
  const backup = await backUp();
  await switchComputer();
  await restore(backup);
  await confirm();
  expect(await stateOf(owner, 'a')).toEqual({ step: 'held', until: OPENS });

  openRenewal();
  await (first === 'old' ? switchComputer() : ringAlarm('outbox'));
  expect(numbersSent()).toEqual(['NEW-2']);
  await switchComputer();
  expect(await outbox(owner).read()).toEqual({});
  expect(await deliveredItem(owner).read()).toMatchObject([{ id: 'a', sentElsewhere: true }]);
  expect(numbersSent()).toEqual(['NEW-2']);
});

test.each([
  ['NEW-2', undefined],
  ['OTHER', attention('restored-in-doubt')],
])('under a later version, the history tells: with %s in it, the state is %o', async (number, state) => {
  await scheduleRenewal();
  const backup = await backUp();
  const latest = { id: 13, version: 3, number: 'NEW-3' };
  rows[0] = wireRow(1, latest);
  const between = wireVersion({ id: 12, version: 2, number, issued_date: '2021-03-15' });
  api.on('/cdss/get-document-history', ok({ histories: [wireVersion(latest), between, wireVersion()] }));
  await switchComputer();
  await restore(backup);
  expect(await stateOf(owner, 'a')).toEqual(state);
  expect(numbersSent()).toEqual([]);
});

test('a restore on the same computer leaves alone what is queued, edited or delivered', async () => {
  await queueOffline();
  const backup = await backUp();
  const queued = await outbox(owner).read();
  expect((await restore(backup)).added).toEqual(NOTHING);
  expect(await outbox(owner).read()).toEqual(queued);
  await ask('reopenWork', { ...owner, id: 'a' });
  expect((await restore(backup)).added).toEqual(NOTHING);
  await queue(owner, 'a', passport({ values: { number: 'A-2' } }));
  expect((await restore({ ...backup, forms: [savedForm({ id: 'a' })] })).added).toEqual(NOTHING);
  expect(numbersSent()).toEqual(['A-2']);
});

test('work that was entered again by hand is not added', async () => {
  await queueOffline();
  expect((await restore({ items: [itemIn(waiting(), { id: 'b' })] })).added).toEqual(NOTHING);
});

test('a confirmed item asks if the user has meanwhile sent the same by hand', async () => {
  await restore({ items: [itemIn(waiting(), { id: 'a', baseline: { versionIds: ['11'], row: null } })] });
  await queue(owner, 'b', save());
  await confirm();
  expect(await stateOf(owner, 'a')).toEqual(attention('already-there'));
  expect(numbersSent()).toEqual(['A-1']);
});

test("a later backup's item takes the place of the form that it came from", async () => {
  await restore({ forms: [savedForm({ id: 'a', savedAt: 0 })] });
  await restore({ items: [itemIn(waiting(), { id: 'a' })] });
  expect(await savedForms(owner).read()).toEqual({});
  expect(await stateOf(owner, 'a')).toMatchObject({ step: 'attention' });
});

test('an edited item asks if the old computer has sent the original', async () => {
  await queueOffline();
  const backup = await backUp();
  await switchComputer();
  await restore(backup);
  await ask('reopenWork', { ...owner, id: 'a' });
  await switchComputer();
  await ringUntilQuiet();
  await switchComputer();
  await queue(owner, 'a', passport({ values: { number: 'A-2' } }));
  expect(await stateOf(owner, 'a')).toEqual(attention('already-there'));
  expect(numbersSent()).toEqual(['A-1']);
  await confirm();
  expect(numbersSent()).toEqual(['A-1', 'A-2']);
});

test('a form that both computers submit goes from the first, and asks on the second', async () => {
  await savedForms(owner).entry('a').write(passport().form);
  const backup = await backUp();
  await switchComputer();
  expect((await restore(backup)).added).toEqual({ ...NOTHING, forms: 1 });
  await queue(owner, 'a', passport());
  await switchComputer();
  await queue(owner, 'a', passport());
  expect(await stateOf(owner, 'a')).toEqual(attention('already-there'));
  expect(numbersSent()).toEqual(['A-1']);
});

test('a restored import entry asks if its document has arrived since', async () => {
  const { saves } = await listForImport(owner, [save()]);
  const backup = await backUp();
  await ask('queueImported', { ...owner, saves });
  await switchComputer();
  await restore(backup);
  await ask('queueImported', { ...owner, saves });
  expect(await stateOf(owner, 'import-0')).toEqual(attention('already-there'));
  expect(numbersSent()).toEqual(['A-1']);
});

test('a shared computer leaves out a scheduled renewal, and says so', async () => {
  await scheduleRenewal();
  const backup = await backUp();
  await ask('logOut');
  owner = await signIn({ shared: true });
  expect(await restore(backup)).toEqual({ added: NOTHING, notOnShared: 1 });
});
