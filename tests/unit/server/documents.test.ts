import { expect, test } from 'vitest';
import { expiryStatus } from '../../../server/documents/status';
import { expectSameAs, expectShapeOf } from './samples';
import { startServer } from './test-server';

test.each([
  ['2026-12-25', 'Expired'],
  ['2026-12-26', 'Less than 2 Weeks'],
  ['2027-01-08', 'Less than 2 Weeks'],
  ['2027-01-09', 'Less than 1 Month'],
  ['2027-01-24', 'Less than 1 Month'],
  ['2027-01-25', 'Active'],
  [null, 'Permanent'],
])('on 26 December, an expiry date of %s is %s', (date, status) => {
  expect(expiryStatus(date, '2026-12-26')).toBe(status);
});

test('the list covers every status, and the cards count only verified rows', async () => {
  const budi = await (await startServer()).signIn();
  const answer = await budi.get('/cdss/get-document-list');
  expectShapeOf('document-list-200', answer);
  const latest = answer.body.data.dataTableData.map((row) => row.latest_document);
  expect(latest).toHaveLength(25);
  expect(new Set(latest.map((version) => version.verification_status)).size).toBe(4);
  expect(new Set(latest.map((version) => version.expiry_status)).size).toBe(5);
  expect(answer.body.data.cardData).toEqual({ active: 14, less_one_month: 2, less_two_weeks: 2, expired: 2 });
});

test('the second crew member has no documents', async () => {
  const contoh = await (await startServer()).signIn('C-002');
  expectSameAs('document-list-200-empty', await contoh.get('/cdss/get-document-list'));
});

test('a document expires at midnight in Jakarta', async () => {
  const server = await startServer();
  const budi = await server.signIn();
  await budi.store({ expired_date: '2026-12-26' });
  server.advanceSeconds(24 * 3600 - 301);
  expect((await budi.row('ECDIS')).latest_document.expiry_status).toBe('Less than 2 Weeks');
  server.advanceSeconds(1);
  expect((await budi.row('ECDIS')).latest_document.expiry_status).toBe('Expired');
});

test('a history lists the newest version first, and takes only a master record id', async () => {
  const budi = await (await startServer()).signIn();
  const answer = await budi.get('/cdss/get-document-history?id=102');
  expectShapeOf('document-history-200', answer);
  expect(answer.body.data.histories.map(({ version }) => version)).toEqual([3, 2, 1]);
  expectSameAs('document-history-404-wrong-kind-of-id', await budi.get('/cdss/get-document-history?id=500004'));
});

test('form data is blank without an id, and describes the version with one', async () => {
  const budi = await (await startServer()).signIn();
  const { id } = (await budi.row('BRM')).latest_document;
  expectSameAs('form-data-200-new', await budi.get('/cdss/get-document-form-data'));
  expectShapeOf('form-data-200-existing-draft', await budi.get(`/cdss/get-document-form-data?id=${id}`));
});

test('a draft can be sent to the reviewer once', async () => {
  const budi = await (await startServer()).signIn();
  const { id } = (await budi.row('BRM')).latest_document;
  expectSameAs('send-to-reviewer-200', await budi.post(`/cdss/send-to-reviewer/${id}`));
  expectSameAs('send-to-reviewer-200-success-false', await budi.post(`/cdss/send-to-reviewer/${id}`));
  expect((await budi.row('BRM')).latest_document.verification_status).toBe('Waiting for verification');
});

test("nobody can read or change another crew member's documents", async () => {
  const server = await startServer();
  const [budi, contoh] = [await server.signIn(), await server.signIn('C-002')];
  const draft = await budi.row('BRM');
  const { id } = draft.latest_document;
  const answers = [
    await contoh.get(`/cdss/get-document-history?id=${draft.id}`),
    await contoh.get(`/cdss/get-document-url?id=${id}`),
    await contoh.get(`/cdss/get-document-form-data?id=${id}`),
    await contoh.post(`/cdss/send-to-reviewer/${id}`),
    await contoh.store({ id }),
    await contoh.store({ database_crew_id: draft.database_crew_id }),
  ];
  for (const answer of answers) expectSameAs('document-url-403-not-the-owner', answer);
});
