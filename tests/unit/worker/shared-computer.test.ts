import { clear, createStore, entries, keys, set } from 'idb-keyval';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { endSession } from '@/entrypoints/background/session/end-session';
import { idleDeadline } from '@/entrypoints/background/session/shared-computer';
import { personalDetailsItem } from '@/lib/cv/stored';
import { MINUTE } from '@/lib/dates/durations';
import { putFile, readFile } from '@/lib/files/file-store';
import { BLANK_VALUES } from '@/lib/form/form-values';
import { savedForms } from '@/lib/form/stored';
import { keptFiles } from '@/lib/offline/stored';
import { outbox } from '@/lib/outbox/stored';
import { planItem } from '@/lib/readiness/stored';
import { addVoyages } from '@/lib/sea-service/stored';
import { ownerOf } from '@/lib/session/session';
import { codeRequestItem, sessionEndItem, sessionItem } from '@/lib/session/stored';
import { sharedComputerItem } from '@/lib/settings/stored';
import { needsQuestion, readAtStake } from '@/lib/tidying/at-stake';
import { NOW, settle } from '../harness/clock';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { keepDocuments, queue, STORE } from '../harness/outbox';
import { deadLink, held, ok, sample } from '../harness/replies';
import { attached, save } from '../harness/work';
import { ask, badgeText, requestCode, ringAlarm, signIn, startWorker, storedText } from '../harness/worker';

const SCAN = '%PDF-1.7 the scan of a passport';
const NUMBER = 'X-7654321';
const plainFiles = createStore('files', 'files');
const sealedFiles = createStore('sealed-files', 'files');

/** Waits for the files to move, which encryption does on another thread. */
async function signInOn(computer, choice = null) {
  await signIn({ shared: computer === 'shared', choice });
  await ask('finishSignIn');
  return ownerOf(await sessionItem.read());
}

async function leaveForm(owner, id = 'form') {
  const file = await putFile(owner, new Blob([SCAN]), 'scan.pdf', 'application/pdf');
  const typed = { ...BLANK_VALUES, number: NUMBER, file: attached(file) };
  const form = { id, mode: 'create', source: null, entries: typed, name: null, refusal: null, savedAt: NOW };
  await savedForms(owner).entry(id).write(form);
  return form;
}

async function expectForm(owner, form) {
  expect(await savedForms(owner).entry(form.id).read()).toEqual(form);
  expect(await (await readFile(owner, form.entries.file)).text()).toBe(SCAN);
}

async function expire(owner) {
  api.once('/cdss/get-document-list', sample('user-401-unauthenticated'));
  await failureFrom(ask('refreshDocuments', owner));
}

async function closeWindow({ left }) {
  vi.spyOn(fakeBrowser.windows, 'getAll').mockResolvedValue(Array(left).fill({}));
  await fakeBrowser.windows.onRemoved.trigger(1);
  await settle();
}

async function restartBrowser() {
  await fakeBrowser.storage.session.clear();
  await startWorker();
}

beforeEach(async () => {
  await clear(sealedFiles);
  await startWorker();
});

describe('with no input', () => {
  test('a shared computer signs out 15 minutes after the last, and keeps unsent work', async () => {
    const owner = await signInOn('shared');
    const form = await leaveForm(owner);
    vi.setSystemTime(NOW + 10 * MINUTE);
    await ask('noteInput', owner);
    await startWorker();
    await ringAlarm('idle');
    expect(Date.now()).toBe(NOW + 25 * MINUTE);
    expect([await sessionItem.read(), await sessionEndItem.read()]).toEqual([null, 'idle']);
    expect(await storedText()).not.toMatch(/token-1|Budi|Seaman/);
    expect(api.callsTo('/auth/logout')).toHaveLength(1);
    await expectForm(await signInOn('shared'), form);
  });

  test.each([
    ['a restart', restartBrowser],
    ['the last window', () => closeWindow({ left: 0 })],
  ])('the notice of that sign-out does not outlast %s', async (_, leave) => {
    await signInOn('shared');
    await ringAlarm('idle');
    expect(await badgeText()).toBe('!');
    await leave();
    expect([await sessionEndItem.read(), await badgeText()]).toEqual([null, '']);
  });

  test('the sign-out waits for an upload to end, and a click meanwhile does not call it off', async () => {
    const owner = await signInOn('shared');
    const answer = held();
    api.on('/cdss/send-to-reviewer', answer);
    await ask('queueWork', { ...owner, id: 'item', work: { kind: 'submit', versionId: '500001', name: null } });
    await ringAlarm('idle');
    expect((await outbox(owner).entry('item').read()).state.step).toBe('sending');
    await ask('noteInput', owner);
    expect(await sessionItem.read()).not.toBeNull();
    answer.release(sample('send-to-reviewer-200'));
    await settle();
    await ringAlarm('idle');
    expect(await sessionItem.read()).toBeNull();
  });

  test('a click after the computer has slept does not save the session', async () => {
    const owner = await signInOn('shared');
    vi.setSystemTime(NOW + 16 * MINUTE);
    await ask('noteInput', owner);
    expect(await sessionItem.read()).toBeNull();
  });

  test.each([
    [5, 2, 5],
    [60, 14, 60],
    [1, 2, 15],
  ])('a limit of %i minutes, set %i minutes into a session, ends it after %i', async (idleMinutes, setAt, endsAt) => {
    await signInOn('shared');
    vi.setSystemTime(NOW + setAt * MINUTE);
    await fakeBrowser.storage.managed.set({ idleMinutes });
    await settle();
    expect(await idleDeadline()).toBe(NOW + endsAt * MINUTE);
    await ringAlarm('idle');
    expect([Date.now(), await sessionEndItem.read()]).toEqual([NOW + endsAt * MINUTE, 'idle']);
  });

  test('a new limit that is already past signs out at once, and asking for the deadline does not', async () => {
    await signInOn('shared');
    vi.setSystemTime(NOW + 20 * MINUTE);
    const before = await storedText();
    expect([await idleDeadline(), await storedText()]).toEqual([NOW + 15 * MINUTE, before]);
    vi.setSystemTime(NOW + 6 * MINUTE);
    await fakeBrowser.storage.managed.set({ idleMinutes: 5 });
    await settle();
    expect([await sessionEndItem.read(), await idleDeadline()]).toEqual(['idle', null]);
  });

  test('a personal computer stays signed in, with no window too', async () => {
    const owner = await signInOn('personal');
    expect(await idleDeadline()).toBeNull();
    vi.setSystemTime(NOW + 60 * MINUTE);
    await startWorker();
    await closeWindow({ left: 0 });
    expect((await sessionItem.read()).id).toBe(owner.sessionId);
  });
});

describe('closing the last window of a shared computer', () => {
  test('signs out, as closing another does not', async () => {
    await signInOn('shared');
    await closeWindow({ left: 1 });
    expect(await sessionItem.read()).not.toBeNull();
    await closeWindow({ left: 0 });
    expect(await storedText()).not.toMatch(/token-1|Budi|Seaman/);
    expect(api.callsTo('/auth/logout')).toHaveLength(1);
  });

  test('forgets who asked for a code', async () => {
    await requestCode({ shared: true });
    await closeWindow({ left: 0 });
    expect(await codeRequestItem.read()).toBeNull();
  });
});

describe('voyages and personal details', () => {
  const SHIP = 'MT Sinar Fajar';
  const ADDRESS = 'Jalan Contoh 12';
  const isAnywhere = async (areas = undefined) => new RegExp(`${SHIP}|${ADDRESS}`).test(await storedText(areas));
  const idle = () => ringAlarm('idle');

  async function enterOn(computer) {
    const owner = await signInOn(computer);
    const unknown = { shipType: null, flag: null, imo: null, grossTonnage: null, enginePower: null, company: null };
    const voyage = { id: 'v', ship: SHIP, rank: 'master', signOn: '2025-01-03', signOff: '2025-09-05', ...unknown };
    await addVoyages(owner, [voyage]);
    await personalDetailsItem(owner).write({ address: ADDRESS });
    return owner;
  }

  test.each([
    ['personal', 'a log out', () => ask('logOut')],
    ['personal', 'an expired session', expire],
    ['shared', 'an expired session', expire],
    ['shared', 'a time-out', idle],
  ])('on a %s computer outlast %s, for the same person alone', async (computer, _end, end) => {
    await end(await enterOn(computer));
    expect(await isAnywhere(['local'])).toBe(computer === 'personal');
    api.once('/cdss/get-document-form-data', ok({ formData: { database_crew_id: 9999 } }));
    const stranger = await signInOn(computer);
    expect(needsQuestion(await readAtStake(stranger))).toBe(false);
    await ask('logOut', { forget: true });
    const { removed, mayStay } = await readAtStake(await signInOn(computer));
    expect(computer === 'shared' ? removed : mayStay).toMatchObject({ voyages: 1, details: 1 });
  });

  test.each([
    ['personal', 'a log out that forgets them', () => ask('logOut', { forget: true })],
    ['shared', 'a log out', () => ask('logOut')],
    ['shared', 'the last window', () => closeWindow({ left: 0 })],
    ['shared', 'the last window after a time-out', () => idle().then(() => closeWindow({ left: 0 }))],
  ])('on a %s computer go with %s', async (computer, _end, end) => {
    await enterOn(computer);
    await end();
    expect(await isAnywhere()).toBe(false);
  });

  test('that were saved before the computer turned shared go only when the user says so', async () => {
    await expire(await enterOn('personal'));
    expect((await readAtStake(await signInOn('shared'))).mayStay).toMatchObject({ voyages: 1, details: 1 });
    await ask('logOut');
    expect([await isAnywhere(['local']), await isAnywhere(['session'])]).toEqual([true, false]);
    await signInOn('shared');
    await ask('logOut', { forget: true });
    expect(await isAnywhere()).toBe(false);
  });
});

describe("a shared computer's files", () => {
  test('show neither their content nor their owner', async () => {
    const owner = await signInOn('shared');
    await expectForm(owner, await leaveForm(owner));
    const [[place, { bytes }]] = await entries(sealedFiles);
    expect(place).not.toContain(owner.person);
    expect(Buffer.from(bytes).includes('passport')).toBe(false);
    expect(await keys(plainFiles)).toEqual([]);
  });

  test('go at a log out', async () => {
    await leaveForm(await signInOn('shared'));
    await ask('logOut');
    expect(await keys(sealedFiles)).toEqual([]);
  });

  test("outlast the worker, and are deleted at the browser's next start", async () => {
    const owner = await signInOn('shared');
    const form = await leaveForm(owner);
    await startWorker();
    await expectForm(owner, form);
    await restartBrowser();
    expect(await keys(sealedFiles)).toEqual([]);
  });

  test('that the start missed are deleted before a new key is made', async () => {
    await set('leftover', {}, sealedFiles);
    await leaveForm(await signInOn('shared'));
    expect(await keys(sealedFiles)).not.toContain('leftover');
  });
});

describe('ticking the box the other way', () => {
  test.each([
    ['personal', 'shared', 'local', plainFiles],
    ['shared', 'personal', 'session', sealedFiles],
  ])('moves unsent work from %s to %s, if agreed', async (first, second, oldArea, oldFiles) => {
    const owner = await signInOn(first);
    const form = await leaveForm(owner);
    await expire(owner);
    await expectForm(await signInOn(second, 'move'), form);
    expect(await storedText([oldArea])).not.toContain(NUMBER);
    expect(await keys(oldFiles)).toEqual([]);
  });

  /** A form, a kept file and a document that waits for the link, all on the disk, with nobody signed in. */
  async function leaveWorkOnDisk() {
    keepDocuments();
    const owner = await signInOn('personal');
    const form = await leaveForm(owner);
    await keptFiles(owner).entry('1').write({ versionId: '11', file: form.entries.file });
    api.once('/cdss/get-document-form-data', deadLink);
    await queue(owner, 'waiting', save());
    await endSession(owner.sessionId, 'expired');
    return form;
  }

  test.each([
    ['with no answer', null],
    ['when it is left there', 'leave'],
  ])('keeps work on the disk through a log out and a restart %s, and sends it once', async (_, choice) => {
    const form = await leaveWorkOnDisk();
    await signInOn('shared', choice);
    expect((await sessionItem.read()).question?.onDisk).toEqual(choice ? undefined : { unsent: 2, kept: 1 });
    expect(await storedText(['session'])).not.toContain(NUMBER);
    await ask('logOut');
    await restartBrowser();
    expect(api.callsTo(STORE)).toHaveLength(0);

    const owner = await signInOn('personal');
    await expectForm(owner, form);
    expect(Object.keys(await keptFiles(owner).read())).toEqual(['1']);
    expect(api.callsTo(STORE)).toHaveLength(1);
  });

  test('sends moved work once, whichever sign-in follows', async () => {
    await leaveWorkOnDisk();
    await signInOn('shared', 'move');
    await restartBrowser();
    await signInOn('personal');
    expect(api.callsTo(STORE)).toHaveLength(1);
  });

  test('can be taken back with no new code, and a second answer changes nothing', async () => {
    const form = await leaveWorkOnDisk();
    const owner = await signInOn('shared', 'personal');
    await ask('chooseForDisk', { ...owner, choice: 'move' });
    await restartBrowser();
    expect(ownerOf(await sessionItem.read())).toEqual({ ...owner, shared: false });
    await ask('refreshDocuments', owner);
    await expectForm(owner, form);
    expect(await sharedComputerItem.read()).toBe(false);
    expect(api.callsTo(STORE)).toHaveLength(1);
  });

  test('joins what was left on the disk and what was begun in memory', async () => {
    const onDisk = await leaveWorkOnDisk();
    const shared = await signInOn('shared', 'leave');
    const inMemory = await leaveForm(shared, 'later');
    await expire(shared);
    const owner = await signInOn('personal');
    await expectForm(owner, onDisk);
    await expectForm(owner, inMemory);
  });

  const setSignOn = (owner, signOn) => planItem(owner).update((plan) => ({ ...plan, signOn }));
  const signOnOf = async (owner) => (await planItem(owner).read()).signOn;

  test('once, and then restarting, leaves the contract as it was on disk', async () => {
    await setSignOn(await signInOn('personal'), '2027-02-15');
    await ask('logOut');
    const shared = await signInOn('shared');
    expect(await signOnOf(shared)).toBe('2027-02-15');
    await setSignOn(shared, '2027-03-01');
    await restartBrowser();
    expect(await signOnOf(await signInOn('personal'))).toBe('2027-02-15');
  });

  test('never replaces a contract with an older one', async () => {
    await setSignOn(await signInOn('personal'), '2027-02-15');
    await ask('logOut');
    let owner = await signInOn('shared');
    await setSignOn(owner, '2027-03-01');
    for (const computer of ['shared', 'personal', 'shared']) {
      await expire(owner);
      owner = await signInOn(computer);
      expect(await signOnOf(owner)).toBe('2027-03-01');
    }
  });

  test('is not held up by a damaged file', async () => {
    const owner = await signInOn('personal');
    await leaveForm(owner, 'damaged');
    await set((await keys(plainFiles))[0], 'not bytes', plainFiles);
    const form = await leaveForm(owner);
    await expire(owner);
    await expectForm(await signInOn('shared', 'move'), form);
  });

  test('loses no file that could not be read just then', async () => {
    const owner = await signInOn('personal');
    const form = await leaveForm(owner);
    await expire(owner);
    vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementationOnce(() => {
      throw new DOMException('The disk is busy', 'UnknownError');
    });
    expect(await failureFrom(signInOn('shared', 'move'))).toEqual({ kind: 'storage' });
    await ask('chooseForDisk', { sessionId: (await sessionItem.read()).id, choice: 'move' });
    await expectForm(ownerOf(await sessionItem.read()), form);
  });

  test('loses nothing when the move fails half-way', async () => {
    const owner = await signInOn('personal');
    const form = await leaveForm(owner);
    await expire(owner);
    const { session } = fakeBrowser.storage;
    const store = session.set.bind(session);
    const full = vi.spyOn(session, 'set').mockImplementation(async (items) => {
      if (JSON.stringify(items).includes(NUMBER)) throw new Error('Session storage quota bytes exceeded');
      await store(items);
    });
    expect(await failureFrom(signInOn('shared', 'move'))).toEqual({ kind: 'storage' });
    full.mockRestore();
    await session.clear();
    await startWorker();
    await expectForm(await signInOn('personal'), form);
  });
});
