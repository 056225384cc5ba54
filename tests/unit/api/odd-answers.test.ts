import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as client from '@/entrypoints/background/api/client';
import { listAnswer } from '@/entrypoints/background/api/wire-documents';
import { flag, readDate } from '@/entrypoints/background/api/wire-values';
import { versionSchema } from '@/lib/documents/document';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { documentList, json, noContent, ok } from '../harness/replies';
import { wireRow, wireVersion } from '../harness/wire-rows';
import { CODE, CREW_ID } from '../harness/worker';

const to = { endpoint: api.endpoint, token: 'token' };

async function listed(rows) {
  api.on('/cdss/get-document-list', documentList(rows));
  return (await client.getDocumentList(to)).documents;
}

test('flags arrive as booleans, numbers or strings', () => {
  expect([true, 1, '1', 'true'].filter((value) => !flag.parse(value))).toEqual([]);
  expect([false, 0, '0', 'false', '', null, undefined].filter((value) => flag.parse(value))).toEqual([]);
});

test.each([
  ['2026-03-01', '2026-03-01'],
  ['2026-02-28T17:00:00.000000Z', '2026-03-01'],
  ['2026-03-01T00:00:00Z', '2026-03-01'],
  ['2026-03-01T10:00:00Z', '2026-03-01'],
  ['2026-12-31T17:00:00Z', '2027-01-01'],
  ['2026-03-01T23:00:00+07:00', '2026-03-01'],
  ['2026-03-01 23:59:59', '2026-03-01'],
  ['2026-02-30', null],
  ['0000-00-00 00:00:00', null],
  ['01/03/2026', null],
  [1772298000, null],
  [null, null],
])('the date %s is read as %s', (sent, date) => {
  expect(readDate(sent)).toBe(date);
});

describe('the document list', () => {
  test('keeps the rows around one that cannot be read', async () => {
    expect(await listed([wireRow(1), null, 'text', { id: null }, wireRow('2')])).toMatchObject([
      { id: '1' },
      { id: '2' },
    ]);
  });

  test('keeps a row with nothing but an id', async () => {
    expect(await listed([{ id: 1, master_document: [] }])).toEqual([
      { id: '1', name: null, category: null, latest: null },
    ]);
  });

  test('may be an object keyed by position', async () => {
    expect(await listed({ 0: wireRow(1), 2: wireRow(3) })).toMatchObject([{ id: '1' }, { id: '3' }]);
  });

  test.each([
    [{ verification_status: ' VERIFIED ' }, { verification: 'verified', pending: false }],
    [
      { verification_status: 'On hold', expiry_status: 'Void' },
      { verification: 'On hold', expiryStatus: 'Void' },
    ],
    [{ verification_status: 'constructor' }, { verification: 'constructor' }],
    [{ verification_status: 'Rejected' }, { verification: 'rejected', pending: true }],
    [
      { verification_status: null, approval_status: 'requested' },
      { verification: 'waiting', pending: true },
    ],
    [
      { number: 123, version: '2', issuer: 'text', expired_date: 'soon' },
      { number: '123', version: 2, issuer: null, expiryDate: null },
    ],
  ])('reads %j', async (sent, latest) => {
    expect(await listed([wireRow(1, sent)])).toMatchObject([{ latest }]);
  });

  test('gives a version that can be stored, whatever its fields hold', () => {
    const fields = [
      'version',
      'number',
      'issued_date',
      'expired_date',
      'issuer',
      'city',
      'verification_status',
      'approval_status',
    ];
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 1 })), (odd) => {
        const { documents } = listAnswer.parse({ data: { dataTableData: [wireRow(1, odd)] } });
        expect(versionSchema.safeParse(documents[0].latest).success).toBe(true);
      }),
    );
  });

  test.each([{}, [], null, { data: [] }, { data: { dataTableData: { error: 'x' } } }])(
    'is never taken as empty from %j',
    async (body) => {
      api.on('/cdss/get-document-list', json(body));
      expect(await failureFrom(client.getDocumentList(to))).toEqual({ kind: 'bad-answer' });
    },
  );
});

test('a history needs no statuses or names', async () => {
  api.on('/cdss/get-document-history', ok({ histories: [wireVersion({ verification_status: undefined })] }));
  expect(await client.getHistory(to, '1')).toMatchObject({ name: null, versions: [{ verification: null }] });
});

const city = { id: 1, name: 'Bandar' };

test.each([
  ['a plain array', [city, { id: 2, name: ' ' }], false],
  ['a paginator without page numbers', { data: [city] }, false],
  ['a simple paginator', { data: [city], current_page: '1', next_page_url: 'http://internal.example' }, true],
  ['a resource paginator', { data: [city], meta: { current_page: 1, last_page: 3 } }, true],
  ['the last page of one', { data: [city], meta: { current_page: 3, last_page: 3 }, links: { next: null } }, false],
  ['a simple resource paginator', { data: [city], meta: { current_page: 1 }, links: { next: 'more' } }, true],
])('an option list may be %s', async (_, data, hasMore) => {
  api.on('/common/cities', ok(data));
  expect(await client.getCities(to, 1)).toMatchObject({ items: [{ id: '1', name: 'Bandar' }], hasMore });
});

test('a resource paginator may be the whole answer', async () => {
  api.on('/common/cities', json({ data: [city], meta: { current_page: 2, last_page: 3 } }));
  expect(await client.getCities(to, 2)).toEqual({ items: [{ id: '1', name: 'Bandar' }], page: 2, hasMore: true });
});

test.each([
  ['no content', noContent],
  ['an empty list', json([])],
  ['no `success`', json({ message: 'Saved' }, 201)],
])('a save that is answered with %s has succeeded', async (_, reply) => {
  api.on('/cdss/store', reply);
  expect(await failureFrom(client.store(to, { values: {} }, {}, null))).toBeUndefined();
});

test.each([
  ['no content', noContent],
  ['no `success`', json({ message: 'OK' })],
])('a submit that is answered with %s has no known outcome', async (_, reply) => {
  api.on('/cdss/send-to-reviewer', reply);
  expect(await failureFrom(client.sendToReviewer(to, '1'))).toEqual({ kind: 'bad-answer' });
});

test('the token and the user are found under their other names', async () => {
  api.on('/auth/otp/validate', json({ token: 'top', data: [] }));
  api.on('/user', ok({ full_name: 'Sari Contoh', phone_number: 62800 }));
  expect(await client.validateCode(to, CREW_ID, CODE)).toEqual({ token: 'top', message: null });
  expect(await client.getUser(to)).toEqual({ name: 'Sari Contoh', email: null, phone: '62800' });
});

test.each(['javascript:alert(1)', 'data:text/html,x', 'file:///scan.pdf', '/files/1'])(
  'the link %s is refused',
  async (url) => {
    api.on('/cdss/get-document-url', ok({ url }));
    expect(await failureFrom(client.getFileUrl(to, '1'))).toEqual({ kind: 'unsafe-link' });
  },
);

test.each(['500012', 'abc'])('a blank form never stands in for version %s', async (id) => {
  api.on('/cdss/get-document-form-data', ok({ formData: { id: null } }));
  expect(await failureFrom(client.getFormData(to, id))).toMatchObject({ kind: 'not-found' });
});
