import { beforeEach, expect, test } from 'vitest';
import { putFile } from '@/lib/files/file-store';
import type { ReadEntry } from '@/lib/import/entry';
import { importEntries, importedFilesItem } from '@/lib/import/stored';
import { newItem } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { NOW, settle } from '../harness/clock';
import { api } from '../harness/fake-api';
import { keepDocuments, LIST, numbersSent } from '../harness/outbox';
import { deadLink } from '../harness/replies';
import { attached, save } from '../harness/work';
import { ask, signIn, startWorker } from '../harness/worker';

const SENT_FILES = [{ id: 'form', digest: 'digest' }];
let owner: Owner;
let entry: ReadEntry;
let work: ReturnType<typeof save>;

const queueImported = () => ask('queueImported', { ...owner, saves: [work] });

beforeEach(async () => {
  await startWorker();
  keepDocuments();
  owner = await signIn();
  work = save({ file: attached(await putFile(owner, new Blob(['%PDF']), 'scan.pdf', 'application/pdf')) });
  entry = {
    ...{ step: 'read', id: 'form', position: 1, wasSent: false, overruled: [], wantsHold: false },
    origins: [{ path: 'scan.pdf', digest: 'digest' }],
    fields: { ...work.form.entries },
  };
  work.form.entries.confirmed = true;
  await importEntries(owner).entry('form').write(entry);
});

test('an entry that two windows submit is sent once, and its file is remembered', async () => {
  expect(await Promise.all([queueImported(), queueImported()])).toEqual([1, 0]);
  await settle();
  expect(numbersSent()).toEqual(['A-1']);
  expect(await importEntries(owner).read()).toEqual({});
  expect(await importedFilesItem(owner).read()).toEqual(SENT_FILES);
});

test('an entry that has changed since it was confirmed stays in the list', async () => {
  const changed = { ...entry, fields: { ...entry.fields, number: 'B-2' } };
  await importEntries(owner).entry('form').write(changed);
  expect(await queueImported()).toBe(0);
  expect(numbersSent()).toEqual([]);
  expect(await importEntries(owner).read()).toEqual({ form: changed });
});

test('a worker that was stopped after the outbox took an entry finishes the move', async () => {
  await outbox(owner)
    .entry('form')
    .write(newItem('form', work, NOW));
  await startWorker();
  expect(numbersSent()).toEqual(['A-1']);
  expect(await importEntries(owner).read()).toEqual({});
  expect(await importedFilesItem(owner).read()).toEqual(SENT_FILES);
});

test('a file whose work is discarded unsent can be imported again', async () => {
  api.on(LIST, deadLink);
  await queueImported();
  await ask('discardWork', { ...owner, id: 'form' });
  expect(await importedFilesItem(owner).read()).toEqual([]);
});
