import { beforeEach, expect, test } from 'vitest';
import { readOverview } from '@/entrypoints/background/badge/overview';
import { TODAY } from '../harness/clock';
import { api } from '../harness/fake-api';
import { FORM_DATA, keepDocuments, queue } from '../harness/outbox';
import { deadLink } from '../harness/replies';
import { wireRow } from '../harness/wire-rows';
import { save, serverForm } from '../harness/work';
import { ask, signIn, startWorker } from '../harness/worker';

const CREATE_AGAIN = save({ source: serverForm({ verification: 'rejected' }) });
const rejectedRow = async (owner) => (await readOverview(owner, TODAY)).rows.find(({ id }) => id === '1');

beforeEach(async () => {
  const rejected = wireRow(1, { verification_status: 'Rejected', issuer: { name: 'Panama' } });
  keepDocuments().rows.push({ ...rejected, master_document: { name: 'Endorsement' } });
  await startWorker();
});

test('a Create again with another Document replaces the rejected one, also after a log out', async () => {
  await queue(await signIn(), 'again', CREATE_AGAIN);
  await ask('logOut');
  expect(await rejectedRow(await signIn())).toMatchObject({
    group: 'inOrder',
    document: { validity: 'replaced', putAway: false },
  });
});

test('one that is discarded unsent does not, and nor does any other new document', async () => {
  const owner = await signIn();
  api.once(FORM_DATA, deadLink);
  await queue(owner, 'again', CREATE_AGAIN);
  await ask('discardWork', { ...owner, id: 'again' });
  await queue(owner, 'other', save());
  expect(await rejectedRow(owner)).toMatchObject({
    group: 'toDo',
    reason: { kind: 'rejected' },
    document: { validity: 'unverified' },
  });
});
