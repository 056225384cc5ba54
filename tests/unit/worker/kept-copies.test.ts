import { beforeEach, describe, expect, test } from 'vitest';
import { syncFailureItem } from '@/lib/documents/stored';
import { fileKeysOf, putFile, readFile, removeFiles } from '@/lib/files/file-store';
import { readKeptFile } from '@/lib/offline/read-kept-file';
import { keptFiles } from '@/lib/offline/stored';
import type { Owner } from '@/lib/session/session';
import { withStorageLock } from '@/lib/storage/locks';
import { settle } from '../harness/clock';
import { api } from '../harness/fake-api';
import { FORM_DATA, keepDocuments, queue, ringUntilQuiet, STORE } from '../harness/outbox';
import { deadLink, held, ok, sample } from '../harness/replies';
import { wireRow, wireVersion } from '../harness/wire-rows';
import { attached, SUBMIT, save } from '../harness/work';
import { ask, signIn, startWorker } from '../harness/worker';

const ACCEPTED = sample('store-200-created');
const DRAFT = { number: 'A-1', issued_date: '2021-03-15', verification_status: 'Draft' };
const WAITING = 'Waiting for verification';
let owner: Owner;
let server: ReturnType<typeof keepDocuments>;

const scan = (text) => putFile(owner, new Blob([text]), 'scan.pdf', 'application/pdf').then(attached);
const view = (versionId) => ask('downloadFile', { ...owner, versionId, downloadId: versionId });
const noLink = () => Promise.reject(new Error('No link'));
const opened = async (versionId, download = noLink) =>
  (await (await readKeptFile(owner, versionId, download))?.text()) ?? null;
const openedWithLink = (versionId) => opened(versionId, async () => readFile(owner, await view(versionId)));

async function list(...rows) {
  server.rows.splice(0, Infinity, ...rows);
  await ask('refreshDocuments', owner);
  await settle();
}

/** The server's reply to work that leaves the row like this. */
const leaving =
  (latest, reply = ACCEPTED) =>
  (request) => {
    server.rows[0] = wireRow(1, { ...DRAFT, ...latest });
    return reply(request);
  };

/** Sends an edit of the draft as the server's form shows it. */
async function edit(changes) {
  api.on(FORM_DATA, ok({ formData: { id: 11, database_crew_id: 7001 } }));
  const source = await ask('openForm', { ...owner, versionId: '11' });
  await queue(owner, 'edit', save({ mode: 'edit', source, ...changes }));
  await settle();
}

beforeEach(async () => {
  api.on('/files', () => new Response('%PDF-1.7 from the server'));
  await startWorker();
  server = keepDocuments();
  owner = await signIn();
});

describe('an uploaded file', () => {
  test('stays as the file of its own version, also after a lost answer, and is never downloaded', async () => {
    api.once(STORE, server.savedThen(deadLink));
    await queue(owner, 'a', save({ file: await scan('first') }));
    await queue(owner, 'b', save({ file: await scan('second'), values: { number: 'B-2' } }));
    await ringUntilQuiet();
    expect([await opened('100'), await opened('101')]).toEqual(['first', 'second']);
    expect(api.callsTo('/files')).toEqual([]);
    await ask('logOut');
    expect(await fileKeysOf(owner)).toEqual([]);
  });

  test('is let go if no row shows what was sent', async () => {
    api.once(STORE, leaving({ number: 'another' }));
    await queue(owner, 'a', save({ file: await scan('mine') }));
    await settle();
    expect([await opened('11'), await fileKeysOf(owner)]).toEqual([null, []]);
  });

  test('of a renewal stays beside the one in force, and takes its place once verified', async () => {
    await list(wireRow(1));
    await view('11');
    const renewal = { ...DRAFT, id: 12, version: 2, verification_status: WAITING };
    api.on('/cdss/get-document-history', ok({ histories: [wireVersion(), wireVersion(renewal)] }));
    api.once(STORE, leaving(renewal));
    await edit({ mode: 'renew', forReview: true, file: await scan('renewal') });
    expect([await opened('11'), await opened('12')]).toEqual(['%PDF-1.7 from the server', 'renewal']);
    await list(wireRow(1, { ...renewal, verification_status: 'Verified' }));
    expect([await opened('11'), await opened('12')]).toEqual([null, 'renewal']);
    expect(await fileKeysOf(owner)).toHaveLength(1);
  });
});

describe("a draft's copy", () => {
  beforeEach(async () => {
    await list(wireRow(1, DRAFT));
    await view('11');
  });

  test('goes as an edit with another file leaves, and that file takes its place', async () => {
    const answer = held();
    api.once(STORE, answer);
    await edit({ file: await scan('better') });
    expect(await opened('11')).toBeNull();
    await view('11');
    expect(await opened('11')).toBeNull();
    answer.release(ACCEPTED);
    await settle();
    expect(await opened('11')).toBe('better');
  });

  test('follows an edit with no file, and a submit, that were made here', async () => {
    api.once(STORE, leaving({ number: 'A-2' }));
    await edit({ values: { number: 'A-2' } });
    const submitted = leaving({ number: 'A-2', verification_status: WAITING }, sample('send-to-reviewer-200'));
    api.once('/cdss/send-to-reviewer', submitted);
    await queue(owner, 'submit', SUBMIT);
    await settle();
    await list(wireRow(1, { number: 'corrected by the office' }));
    expect(await opened('11')).toBe('%PDF-1.7 from the server');
  });

  test('gives way to a file that another computer put there, unless the link is known to be down', async () => {
    api.on('/files', () => new Response('%PDF-1.7 replaced'));
    await syncFailureItem(owner).write({ kind: 'timeout' });
    expect(await openedWithLink('11')).toBe('%PDF-1.7 from the server');
    await syncFailureItem(owner).remove();
    expect([await openedWithLink('11'), await opened('11')]).toEqual(['%PDF-1.7 replaced', '%PDF-1.7 replaced']);
  });

  test('is fetched once more after a submit, which sends whatever file the server has', async () => {
    api.on('/files', () => new Response('%PDF-1.7 replaced'));
    api.once('/cdss/send-to-reviewer', leaving({ verification_status: WAITING }, sample('send-to-reviewer-200')));
    await queue(owner, 'submit', SUBMIT);
    await settle();
    expect(await openedWithLink('11')).toBe('%PDF-1.7 replaced');
    const downloads = api.callsTo('/files').length;
    expect(await openedWithLink('11')).toBe('%PDF-1.7 replaced');
    expect(api.callsTo('/files')).toHaveLength(downloads);
  });

  test.each([{ number: 'A-2' }, { verification_status: WAITING }])(
    'goes after %j on another computer',
    async (change) => {
      await list(wireRow(1, { ...DRAFT, ...change }));
      expect([await opened('11'), await fileKeysOf(owner)]).toEqual([null, []]);
    },
  );
});

test('a copy from 1.2.0 outlasts a missing or unconfirmed row, and goes once it is superseded', async () => {
  await keptFiles(owner)
    .entry('1')
    .write({ versionId: '11', file: await scan('old') });
  await list();
  await list(wireRow(1, { id: 13, version: 3, verification_status: WAITING }));
  expect(await opened('11')).toBe('old');
  await list(wireRow(1, { id: 13, version: 3 }));
  expect([await opened('11'), await fileKeysOf(owner)]).toEqual([null, []]);
});

test('a copy whose bytes are lost stops counting as kept', async () => {
  await list(wireRow(1));
  const { key } = await view('11');
  await withStorageLock((lock) => removeFiles(lock, owner, [key]));
  expect([await opened('11'), await keptFiles(owner).read()]).toEqual([null, {}]);
});

test('turning keeping off removes the copies, keeps no more, and spares unsent work', async () => {
  await list(wireRow(1));
  await view('11');
  api.on(FORM_DATA, deadLink);
  const unsent = await scan('unsent');
  await queue(owner, 'a', save({ file: unsent }));
  await ask('setKeeping', { ...owner, keeps: false });
  expect(await fileKeysOf(owner)).toEqual([unsent.key]);
  await view('11');
  expect(await opened('11')).toBeNull();
});

test('a shared computer keeps neither what is viewed nor what is uploaded', async () => {
  await ask('logOut');
  owner = await signIn({ shared: true });
  await list(wireRow(1));
  await view('11');
  await queue(owner, 'a', save({ file: await scan('mine') }));
  await settle();
  expect([server.rows.length, await keptFiles(owner).read()]).toEqual([2, {}]);
});
