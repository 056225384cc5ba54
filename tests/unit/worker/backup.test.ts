import { readFileSync } from 'node:fs';
import { Decrypter } from 'age-encryption';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { clear, createStore } from 'idb-keyval';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { backupStateItem, noteMade } from '@/lib/backup/changes';
import { countParts } from '@/lib/backup/contents';
import { describeLeftOut } from '@/lib/backup/describe-backup';
import { MOST_BYTES } from '@/lib/backup/format';
import { restoreBackup } from '@/lib/backup/restore-backup';
import { personalDetailsItem } from '@/lib/cv/stored';
import { fileKeysOf, putFile, readFile, removeFiles } from '@/lib/files/file-store';
import { savedForms } from '@/lib/form/stored';
import { openLockedZip } from '@/lib/locked-zip/open-zip';
import { problemAtSight } from '@/lib/locked-zip/problem';
import { keepsFilesItem, keptFiles } from '@/lib/offline/stored';
import { outbox } from '@/lib/outbox/stored';
import { planItem } from '@/lib/readiness/stored';
import { voyages } from '@/lib/sea-service/stored';
import { MOST_VOYAGES } from '@/lib/sea-service/voyage';
import { sessionItem } from '@/lib/session/stored';
import { endpointItem, renewalWindowItem } from '@/lib/settings/stored';
import { withStorageLock } from '@/lib/storage/locks';
import { BACKUP_TEXTS } from '@/lib/texts/backup';
import { removeStrayFiles } from '@/lib/tidying/release-files';
import { PASSPHRASE } from '../../steps/backup-passphrase';
import { backUp, cheaplyLocked, open, restore } from '../harness/backup';
import { NOW } from '../harness/clock';
import { outsideLocks } from '../harness/locks';
import { keepDocuments, numbersSent, ringUntilQuiet } from '../harness/outbox';
import { voyage as voyageBetween } from '../harness/sea-service';
import { attached, attention, itemIn, save, savedForm } from '../harness/work';
import { ask, NIK, signIn, startWorker, storedText } from '../harness/worker';

const voyage = (id, changes = {}) =>
  voyageBetween('2025-01-03', '2025-09-05', { id, ship: `MV ${id}`, rank: 'Bosun', ...changes });
const addVoyage = (id, changes) => voyages(owner).entry(id).write(voyage(id, changes));
const scan = (text, name = 'scan.pdf') => putFile(owner, new Blob([text]), name, 'application/pdf');
const textOf = async (file) => (await readFile(owner, file)).text();
const plan = (changes) => planItem(owner).update((current) => ({ ...current, ...changes }));

let owner = null;
let files = null;

beforeEach(async () => {
  keepDocuments();
  await startWorker();
  owner = await signIn();
  files = {
    form: await scan('form'),
    other: await scan('other'),
    item: await scan('item'),
    kept: await scan('kept', '11.pdf'),
  };
  await addVoyage('one');
  await personalDetailsItem(owner).write({ name: 'Budi Santoso', phone: '0800' });
  await plan({ rank: 'bosun', signOn: '2027-02-01', signOff: '2027-11-01' });
  await renewalWindowItem.write(90);
  for (const id of ['form', 'other'])
    await savedForms(owner)
      .entry(id)
      .write(savedForm({ id, file: attached(files[id]) }));
  const failure = { kind: 'no-access', origin: new URL(await endpointItem.read()).origin };
  const work = save({ id: 'item', file: attached(files.item) });
  await outbox(owner)
    .entry('item')
    .write(itemIn(attention('keeps-failing', failure), { id: 'item', work }));
  await keptFiles(owner).entry('version:11').write({ documentId: '1', versionId: '11', file: files.kept });
});

async function changeComputer(options = {}) {
  await Promise.all([fakeBrowser.storage.local.clear(), fakeBrowser.storage.session.clear()]);
  await clear(createStore('files', 'files'));
  owner = await signIn(options);
}

async function backUpAndMove(options = {}) {
  const { file } = await backUp(owner);
  await changeComputer(options);
  return file;
}

/** With another library than the one that wrote it. */
async function unpack(file) {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(PASSPHRASE);
  return unzipSync(await decrypter.decrypt(await file.bytes()));
}

const locked = async (bytes) => new Blob([await cheaplyLocked().encrypt(bytes)]);

async function edited(file, path, change) {
  const entries = await unpack(file);
  const json = JSON.parse(strFromU8(entries[path]));
  change(json);
  return locked(zipSync({ ...entries, [path]: strToU8(JSON.stringify(json)) }));
}

describe('backing up', () => {
  test('writes a plain ZIP with readable names, and neither the token, the server nor the NIK', async () => {
    const entries = await unpack((await backUp(owner)).file);
    expect(Object.keys(entries).filter((path) => path.startsWith('files/'))).toEqual([
      'files/outbox/Passport - scan.pdf',
      'files/forms/Passport - scan.pdf',
      'files/forms/Passport - scan (2).pdf',
      'files/kept/11.pdf',
    ]);
    expect(JSON.parse(strFromU8(entries['data/voyage.json']))).toEqual({ one: voyage('one') });
    const text = Object.values(entries)
      .map((bytes) => strFromU8(bytes))
      .join();
    const { token } = (await fakeBrowser.storage.local.get())['auth:token'];
    for (const secret of [token, new URL(await endpointItem.read()).host, NIK]) expect(text).not.toContain(secret);
  });

  test('leaves out the kept files if asked to, and counts a file that is gone', async () => {
    const without = await unpack((await backUp(owner, { withKept: false })).file);
    expect(Object.keys(without).filter((path) => path.includes('kept'))).toEqual([]);

    await withStorageLock((lock) => removeFiles(lock, owner, [files.kept.key, files.form.key]));
    const { file, lostFiles } = await backUp(owner);
    expect(lostFiles).toBe(2);
    await changeComputer();
    const { added } = await restore(owner, file);
    expect([added.forms, added.kept]).toEqual([2, undefined]);
  });

  test('refuses more than 500 MB before any work is done', async () => {
    await keptFiles(owner)
      .entry('version:12')
      .write({ versionId: '12', file: { ...files.kept, key: 'big', size: MOST_BYTES } });
    const startZip = vi.fn();
    expect(await backUp(owner, { startZip })).toBe('too-large');
    expect(startZip).not.toHaveBeenCalled();
  });

  test('there are changes only while something of worth is in no backup', async () => {
    const state = () => backupStateItem(owner).read();
    expect(await state()).toEqual({ hasChanges: true, lastAt: null });
    const { file, contents, madeAt } = await backUp(owner);
    await noteMade(owner, contents, madeAt);
    await keepsFilesItem(owner).write(false);
    await savedForms(owner).entry('other').remove();
    await outbox(owner)
      .entry('item')
      .update((item) => ({ ...item, setbacks: 3 }));
    expect(await state()).toEqual({ hasChanges: false, lastAt: NOW });
    await addVoyage('one', { flag: 'Panama' });
    expect((await state()).hasChanges).toBe(true);

    await changeComputer();
    expect(await state()).toEqual({ hasChanges: false, lastAt: null });
    await restore(owner, file);
    expect(await state()).toEqual({ hasChanges: false, lastAt: NOW });
  });
});

describe('restoring', () => {
  const EVERYTHING = { voyages: 1, details: 1, contract: 1, outbox: 1, forms: 2, kept: 1 };

  test('brings everything to a new computer, sends nothing, and adds nothing the second time', async () => {
    const file = await backUpAndMove();
    expect((await restore(owner, file)).added).toEqual({ ...EVERYTHING, preferences: 1 });
    expect(await voyages(owner).read()).toEqual({ one: voyage('one') });
    expect(await planItem(owner).read()).toMatchObject({ signOn: '2027-02-01' });
    expect(await renewalWindowItem.read()).toBe(90);
    await ringUntilQuiet();
    expect(numbersSent()).toEqual([]);

    const before = await storedText(['local']);
    const again = await restore(owner, file);
    expect([again.added, again.different, again.present]).toEqual([{}, {}, { ...EVERYTHING, preferences: 1 }]);
    expect(await storedText(['local'])).toBe(before);
    for (const [text, stored] of Object.entries(files)) expect(await textOf(stored)).toBe(text);
  });

  test('what is here wins, and what was left out is named', async () => {
    await addVoyage('two');
    const file = await backUpAndMove();
    await addVoyage('one', { flag: 'Panama' });
    await addVoyage('typed-again', { ship: 'TWO' });
    await personalDetailsItem(owner).write({ phone: '0811' });
    await plan({ signOn: '2028-01-01' });
    await keptFiles(owner)
      .entry('version:11')
      .write({ versionId: '11', file: await scan('fetched here') });

    const outcome = await restore(owner, file);
    expect(Object.values(await voyages(owner).read()).map(({ flag }) => flag)).toEqual(['Panama', null]);
    expect(await personalDetailsItem(owner).read()).toEqual({ name: 'Budi Santoso', phone: '0811' });
    expect(await planItem(owner).read()).toMatchObject({ signOn: '2028-01-01', signOff: null });
    expect(await fileKeysOf(owner)).not.toContain(files.kept.key);
    expect(describeLeftOut(outcome, BACKUP_TEXTS.en).map(({ parts }) => parts)).toEqual([
      ['1 voyage', 'Personal details', 'Contract'],
      ['1 voyage', '1 kept file'],
    ]);
  });

  test('stops at the most voyages that the list may hold', async () => {
    await addVoyage('two');
    const file = await backUpAndMove();
    const ids = Array.from({ length: MOST_VOYAGES - 1 }, (_, index) => `here-${index}`);
    await fakeBrowser.storage.local.set(
      Object.fromEntries(ids.map((id) => [voyages(owner).entry(id).key, voyage(id)])),
    );
    expect(await restore(owner, file)).toMatchObject({ added: { voyages: 1 }, 'over-limit': { voyages: 1 } });
  });

  test('a shared computer restores into memory, keeps its own settings, and can back up again', async () => {
    const file = await backUpAndMove({ shared: true });
    const onDisk = await storedText(['local']);
    expect(await restore(owner, file)).toMatchObject({ added: EVERYTHING, 'not-on-shared': { preferences: 1 } });
    expect(await storedText(['local'])).toBe(onDisk);
    const next = await backUpAndMove();
    expect((await restore(owner, next)).added).toEqual(EVERYTHING);
    expect(await textOf(files.item)).toBe('item');
  });

  test("after the server's address has changed, only the voyages and personal details come along", async () => {
    const file = await backUpAndMove();
    await ask('logOut');
    await endpointItem.write('https://moved.example.com/api');
    owner = await signIn();
    expect(countParts((await open(owner, file)).ofOtherServer)).toMatchObject({ contract: 1, outbox: 1, forms: 2 });
    expect((await restore(owner, file)).added).toEqual({ voyages: 1, details: 1 });
    expect([await outbox(owner).read(), await fileKeysOf(owner)]).toEqual([{}, []]);
  });

  test.each([{ name: 'Somebody Else' }, { email: 'else@example.com' }, { email: null }])(
    'a person with %j at another address gets nothing',
    async (change) => {
      const file = await backUpAndMove();
      const session = await sessionItem.read();
      const identity = { ...session.identity, person: 'another', user: { ...session.identity.user, ...change } };
      await sessionItem.write({ ...session, identity }, owner);
      expect(await open({ ...owner, person: 'another' }, file)).toBe('other-person');
    },
  );

  test('an item of an earlier version goes through its migrations', async () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/stored/1.2.0/storage-signed-in.json', 'utf8'));
    const [, planOfV1] = Object.entries(stored).find(([key]) => key.endsWith(':plan'));
    const file = await edited(await backUpAndMove(), 'data/plan.json', (json) => Object.assign(json, planOfV1));
    const toV1 = ({ items }) =>
      Object.assign(
        items.find(({ name }) => name === 'plan'),
        { version: 1 },
      );
    await restore(owner, await edited(file, 'backup.json', toV1));
    expect(Object.keys((await planItem(owner).read()).waivers)).toEqual(planOfV1.waived);
  });

  test('each kind of wrong file is told apart, before anything is written', async () => {
    await addVoyage('long', { company: 'A'.repeat(200_000) });
    const file = await backUpAndMove();
    const manifest = (change) => edited(file, 'backup.json', change);
    const flipped = await file.bytes();
    flipped[100_000] ^= 1;
    const chunkEnd = Buffer.from(flipped).indexOf('\n--- ') + 49 + 16 + 65_552;
    const wrongFiles = {
      'other-person': [
        await manifest((json) => Object.assign(json, { person: 'another', user: 'another' })),
        await manifest((json) => Object.assign(json, { person: 'another', user: undefined })),
      ],
      'newer-version': [
        await manifest((json) => Object.assign(json, { version: 2, items: null })),
        await manifest(({ items }) => Object.assign(items[0], { version: 99 })),
        await manifest(({ items }) => Object.assign(items[0], { name: 'invented-later' })),
      ],
      damaged: [
        ...[0, 10, 60, chunkEnd, 100_000, file.size - 1].map((end) => file.slice(0, end)),
        new Blob([flipped]),
        await manifest((json) => Object.assign(json.files, { lost: 'files/lost.pdf' })),
        await edited(file, 'data/voyage.json', ({ one }) => Object.assign(one, { signOn: 'soon' })),
      ],
      'other-kind': [
        new Blob(['%PDF-1.7']),
        await locked('A letter'),
        await locked(zipSync({ 'a.txt': strToU8('a') })),
      ],
    };
    const before = await storedText();
    for (const [problem, list] of Object.entries(wrongFiles)) {
      const found = list.map(async (wrong) => (await problemAtSight(wrong, MOST_BYTES)) ?? open(owner, wrong));
      expect(await Promise.all(found)).toEqual(list.map(() => problem));
    }
    expect(await open(owner, file, 'another passphrase')).toBe('wrong-passphrase');
    expect(await problemAtSight(file, file.size - 1)).toBe('too-large');
    const swelling = await locked(zipSync({ zeros: new Uint8Array(100_000) }));
    expect(await openLockedZip(swelling, PASSPHRASE, 50_000, () => {})).toBe('too-large');
    expect([await storedText(), await fileKeysOf(owner)]).toEqual([before, []]);
  });

  test('the tidying of unnamed files waits for it', async () => {
    const file = await backUpAndMove();
    const tidying = [];
    const onProgress = (done) => done === 2 && tidying.push(outsideLocks(() => removeStrayFiles(owner)));
    await restore(owner, file, { onProgress });
    expect(await Promise.all(tidying)).toHaveLength(1);
    expect(await fileKeysOf(owner)).toHaveLength(4);
  });

  test.each([
    ['a full disk', () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(noRoom), 'storage'],
    ['Cancel', (cancel) => cancel.abort(new Error('cancelled')), 'cancelled'],
    ['a log out', () => outsideLocks(() => ask('logOut', { forget: false })), 'signed-out'],
  ])('%s half-way leaves nothing behind', async (_name, interrupt, message) => {
    const file = await backUpAndMove();
    const backup = await open(owner, file);
    const cancel = new AbortController();
    const read = backup.files.get(files.other.key);
    backup.files.set(files.other.key, async () => {
      await interrupt(cancel);
      return read();
    });
    await expect(restoreBackup(owner, backup, { signal: cancel.signal, onProgress() {} })).rejects.toThrow(message);
    expect([await voyages(owner).read(), await savedForms(owner).read(), await fileKeysOf(owner)]).toEqual([
      {},
      {},
      [],
    ]);
  });
});

function noRoom() {
  throw new DOMException('No room', 'QuotaExceededError');
}
