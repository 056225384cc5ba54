import { readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { decide } from '../../../server/documents/review-queue';
import { specimenImage } from '../../../server/seed/specimens';
import { expectSameAs, expectShapeOf } from './samples';
import { PDF, pdfOfSize, startServer } from './test-server';

const MB = 1024 * 1024;
const PNG = new File([(await specimenImage()).bytes], 'photo.png');

test('a new document is version 1, dated by midnight in Jakarta', async () => {
  const answer = await (await (await startServer()).signIn()).store();
  expectShapeOf('store-200-created', answer);
  expect(answer.body.data).toMatchObject({
    version: 1,
    issued_date: '2026-02-28T17:00:00.000000Z',
    verification_status: 'Draft',
  });
});

test('creating a type that is already held adds a master record', async () => {
  const budi = await (await startServer()).signIn();
  await budi.store({ type: 'BST' });
  expect((await budi.list()).dataTableData.filter((row) => row.master_document.name.includes('BST'))).toHaveLength(2);
});

test.each([
  ['store-422-several-fields', { number: 'X', expired_date: '2026-03-01', issuer_id: '', document_file: undefined }],
  [
    'store-422-null-and-false-sent-as-text',
    { expired_date: 'null', issuer_id: 'null', city_id: 'undefined', is_renewal: 'false', is_void: 'true' },
  ],
  ['store-422-wrong-file-type', { document_file: new File(['plain text'], 'text.pdf', { type: 'application/pdf' }) }],
  ['store-422-file-too-big', { document_file: pdfOfSize(10 * MB + 1) }],
  ['store-413-post-too-large', { document_file: pdfOfSize(13 * MB) }],
])('a bad save is answered like %s, and leaves nothing behind', async (sample, fields) => {
  const server = await startServer();
  const budi = await server.signIn();
  const files = await readdir(server.filesFolder);
  expectSameAs(sample, await budi.store(fields));
  expect(await budi.row('ECDIS')).toBeUndefined();
  expect(await readdir(server.filesFolder)).toEqual(files);
});

test.each([
  ['is_confirmed_by_owner', '0'],
  ['status', 'approved'],
  ['issued_date', '2026-02-30'],
  ['city_id', '9999'],
  ['document_id', '9999'],
  ['number', undefined],
  ['document_file', new File([], 'empty.pdf')],
  ['document_file', PNG],
])('a bad %s is refused', async (field, value) => {
  const answer = await (await (await startServer()).signIn()).store({ [field]: value });
  expect(Object.keys(answer.body.errors)).toEqual([field]);
});

test('the document type decides which fields and files are needed', async () => {
  const budi = await (await startServer()).signIn();
  const photo = { type: 'Passport Photo', number: '', issued_date: '', issuer_id: '', city_id: undefined };
  expect((await budi.store(photo)).body.errors).toEqual({
    document_file: ['The document file must be a file of type: jpg, jpeg, png.'],
  });
  expect((await budi.store({ ...photo, document_file: PNG })).body.data).toMatchObject({
    number: null,
    expired_date: null,
    expiry_status: 'Permanent',
  });
  expect((await budi.store({ type: 'Schengen', document_file: PNG })).status).toBe(200);
  expect((await budi.store({ type: 'NPWP', document_file: pdfOfSize(10 * MB) })).status).toBe(200);
});

test('an edit changes its draft, and keeps the file unless given another', async () => {
  const server = await startServer();
  const budi = await server.signIn();
  const { id, map_id } = (await budi.store()).body.data;
  const fileText = async () => (await server.app.request(await budi.fileUrl(id))).text();
  const fileCount = (await readdir(server.filesFolder)).length;

  await budi.store({ id, number: 'EDITED', document_file: undefined });
  expect(await budi.history(map_id)).toMatchObject([{ id, version: 1, number: 'EDITED' }]);
  expect(await fileText()).toBe(await PDF.text());

  await budi.store({ id, document_file: pdfOfSize(50) });
  expect(await fileText()).toHaveLength(50);
  expect(await readdir(server.filesFolder)).toHaveLength(fileCount);
});

test('a first draft may change to a type that its file suits', async () => {
  const budi = await (await startServer()).signIn();
  const edit = { id: (await budi.store()).body.data.id, document_file: undefined };
  expect((await budi.store({ ...edit, type: 'Passport Photo' })).body.errors).toHaveProperty('document_file');
  await budi.store({ ...edit, type: 'AOT' });
  expect((await budi.row('AOT')).latest_document.id).toBe(edit.id);
});

test.each(['Seaman', 'Medical Care', 'SSO', 'AFF'])(
  'renewing %s adds a version, which may keep the number',
  async (type) => {
    const budi = await (await startServer()).signIn();
    const { id, number, version, map_id } = (await budi.row(type)).latest_document;
    const answer = await budi.store({ type, id, number, is_renewal: 1, status: 'requested' });
    expectShapeOf('store-200-renewal', answer);
    expect(answer.body.data).toMatchObject({ map_id, version: version + 1, is_renewal: '1' });
  },
);

test.each([0, 1])('editing a draft renewal with is_renewal=%i keeps its version', async (is_renewal) => {
  const budi = await (await startServer()).signIn();
  const verified = (await budi.row('BST')).latest_document;
  const { id } = (await budi.store({ type: 'BST', id: verified.id, is_renewal: 1 })).body.data;
  await budi.store({ type: 'BST', id, is_renewal, number: 'EDITED', document_file: undefined });
  expect(await budi.history(verified.map_id)).toMatchObject([
    { id, version: 2, number: 'EDITED', is_renewal: 1 },
    verified,
  ]);
});

test.each([
  ['editing a verified document', 'BST', {}, 'id'],
  ['editing a waiting document', 'GMDSS', {}, 'id'],
  ['renewing a waiting document', 'SCRB', { is_renewal: 1 }, 'id'],
  ['renewing a first draft', 'BRM', { is_renewal: 1 }, 'id'],
  ['renewing without a file', 'BST', { is_renewal: 1, document_file: undefined }, 'document_file'],
  ['renewing as another type', 'BST', { is_renewal: 1, type: 'AOT' }, 'document_id'],
])('%s is refused', async (_, type, fields, field) => {
  const budi = await (await startServer()).signIn();
  const { id } = (await budi.row(type)).latest_document;
  expect(Object.keys((await budi.store({ type, id, ...fields })).body.errors)).toEqual([field]);
});

test('a renewal sent twice at once adds one version', async () => {
  const budi = await (await startServer()).signIn();
  const renewal = { type: 'BST', id: (await budi.row('BST')).latest_document.id, is_renewal: 1 };
  const answers = await Promise.all([budi.store(renewal), budi.store(renewal)]);
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 422]);
});

test('a number is taken for one crew member and type, until it is rejected', async () => {
  const server = await startServer();
  const [budi, contoh] = [await server.signIn(), await server.signIn('C-002')];
  const { id } = (await budi.store({ status: 'requested' })).body.data;
  expectSameAs('store-422-number-already-taken', await budi.store());
  expect((await budi.store({ type: 'AOT' })).status).toBe(200);
  expect((await contoh.store()).status).toBe(200);
  await decide(server.db, id, 'rejected', server.now());
  expect((await budi.store()).status).toBe(200);
});
