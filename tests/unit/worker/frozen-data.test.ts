// What each release stored must open whole in this version. See CONTRIBUTING.md.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createStore, setMany } from 'idb-keyval';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { BACKUP_ITEMS } from '@/lib/backup/items';
import { readFile } from '@/lib/files/file-store';
import { savedForms } from '@/lib/form/stored';
import { outbox } from '@/lib/outbox/stored';
import * as personal from '@/lib/session/personal-item';
import { ownerOf } from '@/lib/session/session';
import * as places from '@/lib/storage/places';
import { KEPT_UNTIL_LOG_OUT } from '@/lib/tidying/release-files';
import { api } from '../harness/fake-api';
import { keepDocuments, numbersSent, ringUntilQuiet, STORE } from '../harness/outbox';
import { ok } from '../harness/replies';
import { ask, signIn, startWorker } from '../harness/worker';

const FROZEN = 'tests/fixtures/stored';

vi.mock('@/lib/session/personal-item', { spy: true });
vi.mock('@/lib/storage/places', { spy: true });

// Every item is defined while its module loads, and the worker loads those that `lib` does not hold.
const modules = import.meta.glob(['@/lib/*/*.ts', '!**/threads/worker.ts', '@/entrypoints/background/index.ts']);
for (const load of Object.values(modules)) await load();

const madeBy = (define) => vi.mocked(define).mock.results.map(({ value }) => value);

function personalKinds(define) {
  return madeBy(define).map((kind, index) => {
    const [lifetime, name, format] = vi.mocked(define).mock.calls[index];
    return { kind, lifetime, name, format };
  });
}

/** The items that the product defines and that can reach the disk, found by watching it define them. */
const DEFINED = {
  device: [...madeBy(places.deviceItem), ...madeBy(places.signInItem)],
  personal: personalKinds(personal.personalItem),
  collections: personalKinds(personal.personalCollection),
};
const PERSONAL_ITEMS = DEFINED.personal.map(({ kind }) => kind);
const COLLECTIONS = DEFINED.collections.map(({ kind }) => kind);

/** Every stored item as this version reads it, by key. */
async function readAll(owner) {
  const items = [...DEFINED.device, ...PERSONAL_ITEMS.map((item) => item(owner))];
  for (const collection of COLLECTIONS.map((of) => of(owner)))
    items.push(...Object.keys(await collection.read()).map(collection.entry));
  return Object.fromEntries(await Promise.all(items.map(async (item) => [item.key, await item.read()])));
}

function filesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...('key' in value && 'name' in value ? [value] : []), ...Object.values(value).flatMap(filesIn)];
}

/** For `JSON.parse`: what an attachment of 1.0.0 and a contract of 1.2.0 have to read as today. */
function inTodaysShape(_key, value) {
  if (value?.waived) {
    const { waived, alsoNeeded, ...plan } = value;
    const waivers = waived.map((key) => [key, { signOn: plan.signOn, signOff: plan.signOff }]);
    return { ...plan, waivers: Object.fromEntries(waivers), alsoNeeded: alsoNeeded.map((name) => ({ name })) };
  }
  if (!value?.key || !(value.photos || value.pageCount)) return value;
  const { photos, pageCount, ...file } = value;
  const pages =
    photos?.map(({ page, original, ...photo }) => ({ ...photo, source: original ?? page, picture: page })) ??
    Array.from({ length: pageCount }, (_, index) => ({ kind: 'pdf', source: file, index }));
  return { ...file, pages };
}

describe.each(readdirSync(FROZEN))('what version %s stored', (release) => {
  const frozen = (name, reviver) => JSON.parse(readFileSync(join(FROZEN, release, name), 'utf8'), reviver);
  const signedIn = frozen('storage-signed-in.json');
  const owner = ownerOf(signedIn['auth:user']);
  const bytesOf = ({ key }) => Buffer.from(frozen('indexeddb-files.json')[`${owner.person}:${key}`], 'base64');

  beforeEach(async () => {
    vi.setSystemTime(signedIn['auth:user'].identity.fetchedAt);
    const files = Object.entries(frozen('indexeddb-files.json'));
    await setMany(
      files.map(([key, base64]) => [key, Uint8Array.from(Buffer.from(base64, 'base64')).buffer]),
      createStore('files', 'files'),
    );
  });

  test.each(['storage-signed-in.json', 'storage-signed-out.json'])('%s reads back whole', async (name) => {
    await fakeBrowser.storage.local.set(frozen(name));
    const values = Object.entries(frozen(name, inTodaysShape)).filter(([key]) => !key.endsWith('$version'));
    expect(await readAll(owner)).toMatchObject(Object.fromEntries(values));
  });

  test('every file that an item names opens, also after the tidying at a start', async () => {
    await fakeBrowser.storage.local.set(signedIn);
    await startWorker();
    const files = filesIn(await readAll(owner));
    expect(new Set(files.map(({ key }) => key)).size).toBe(Object.keys(frozen('indexeddb-files.json')).length);
    for (const file of files)
      expect(Buffer.from(await (await readFile(owner, file)).arrayBuffer()).equals(bytesOf(file))).toBe(true);
  });

  test('the session goes on, and unsent work is sent once, with its file', async () => {
    await fakeBrowser.storage.local.set(signedIn);
    keepDocuments();
    const saves = Object.values(await outbox(owner).read()).filter(({ work }) => work.kind === 'save');
    await startWorker();
    await ringUntilQuiet();
    expect(numbersSent().toSorted()).toEqual(['UNKNOWN-4', 'WAITING-5']);
    for (const { headers, body } of api.callsTo(STORE)) {
      expect(headers.authorization).toBe(`Bearer ${signedIn['auth:token'].token}`);
      expect(body).toMatchObject({ issued_date: '2024-03-01', expired_date: '2039-03-01' });
      const { file } = saves.find(({ work }) => work.values.number === body.number).work.form.entries;
      expect(Buffer.from(await body.document_file.arrayBuffer()).equals(bytesOf(file))).toBe(true);
    }
  });

  test('whoever signs in again is still the person that the items are filed under', async () => {
    await fakeBrowser.storage.local.set(signedIn);
    const { source } = Object.values(await savedForms(owner).read()).find(({ mode }) => mode === 'renew');
    await startWorker();
    await ask('logOut');
    api.on('/cdss/get-document-form-data', ok({ formData: { database_crew_id: source.crewId } }));
    expect((await signIn()).person).toBe(owner.person);
  });
});

test('the samples cover every kind of item', () => {
  const keys = readdirSync(FROZEN).flatMap((release) =>
    ['storage-signed-in.json', 'storage-signed-out.json'].flatMap((name) =>
      Object.keys(JSON.parse(readFileSync(join(FROZEN, release, name), 'utf8'))),
    ),
  );
  const anyone = keys.map((key) => key.replace(/^person:[^:]+:/, 'person:anyone:'));
  const items = [...DEFINED.device, ...[...PERSONAL_ITEMS, ...COLLECTIONS].map((item) => item({ person: 'anyone' }))];
  expect(items.map(({ key }) => key).filter((key) => !anyone.some((found) => found.startsWith(key)))).toEqual([]);
});

test('the tidying of files knows every item that can need one', () => {
  const kinds = [...DEFINED.personal, ...DEFINED.collections];
  const untilLogOut = kinds.filter(({ lifetime }) => lifetime === 'login');
  expect(untilLogOut.filter(({ kind }) => !KEPT_UNTIL_LOG_OUT.includes(kind))).toEqual([]);
  expect(kinds.filter(({ lifetime, format }) => format.files && lifetime !== 'login')).toEqual([]);
});

test('a backup takes every item that says it is backed up', () => {
  const declared = [...DEFINED.device, ...DEFINED.personal, ...DEFINED.collections].filter(
    ({ format }) => format?.backup,
  );
  expect(BACKUP_ITEMS.map(({ name }) => name).toSorted()).toEqual(
    declared.map(({ key, name }) => name ?? key).toSorted(),
  );
});
