import { expect, test } from 'vitest';
import { expectSameAs, expectShapeOf } from './samples';
import { startServer } from './test-server';

const otherThan = (code) => (code === '000000' ? '000001' : '000000');

test('the logged code signs a crew member in, and the NIK is never logged', async () => {
  const server = await startServer();
  expectSameAs('otp-request-200', await server.requestCode());
  expect(server.log).toEqual([expect.stringMatching(/^One-time code for C-001: \d{6}$/)]);
  const answer = await server.enterCode(server.lastCode());
  expectShapeOf('otp-validate-200', answer);
  expectShapeOf('user-200', await server.call('GET', '/user', { token: answer.body.data.token }));
});

test('a seafarer ID signs in too', async () => {
  const server = await startServer();
  const identity = { id_type: 'seafarer_id', nip: '', seafarer_id: '6200000002' };
  await server.requestCode({ ...identity, nik: '3171000000000002' });
  const { token } = (await server.enterCode(server.lastCode(), identity)).body.data;
  expect((await server.call('GET', '/user', { token })).body.data.name).toBe('Contoh');
});

test('a wrong NIK, an unknown ID or a missing field gets no code', async () => {
  const server = await startServer();
  expectSameAs('otp-request-404-unknown-crew', await server.requestCode({ nik: '3171000000000009' }));
  expectSameAs('otp-request-404-unknown-crew', await server.requestCode({ nip: 'C-999' }));
  expectSameAs('otp-request-422-missing-fields', await server.requestCode({ nip: ' ', nik: '' }));
  expect((await server.call('POST', '/auth/otp/request')).status).toBe(422);
  expect(server.log).toEqual([]);
});

test('a code works once, and only for its owner', async () => {
  const server = await startServer();
  await server.requestCode();
  expectSameAs('otp-validate-422-wrong-code', await server.enterCode(server.lastCode(), { nip: 'C-002' }));
  const answers = await Promise.all([server.enterCode(server.lastCode()), server.enterCode(server.lastCode())]);
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 422]);
});

test.each([
  [599, 200],
  [600, 422],
])('a code entered after %i seconds gets a %i', async (seconds, status) => {
  const server = await startServer();
  await server.requestCode();
  server.advanceSeconds(seconds);
  expect((await server.enterCode(server.lastCode())).status).toBe(status);
});

test.each([
  [4, 200],
  [5, 422],
])('the right code after %i wrong ones gets a %i', async (tries, status) => {
  const server = await startServer();
  await server.requestCode();
  for (let count = 0; count < tries; count++) {
    expectSameAs('otp-validate-422-wrong-code', await server.enterCode(otherThan(server.lastCode())));
  }
  expect((await server.enterCode(server.lastCode())).status).toBe(status);
});

test('logging out revokes that token and no other', async () => {
  const server = await startServer();
  const [laptop, office] = [await server.signIn(), await server.signIn()];
  expectSameAs('logout-200', await laptop.post('/auth/logout'));
  expectSameAs('user-401-unauthenticated', await laptop.get('/user'));
  expect((await office.get('/user')).status).toBe(200);
});

test('the database holds no usable token', async () => {
  const server = await startServer();
  const { token } = await server.signIn();
  const stored = await server.db.selectFrom('tokens').selectAll().executeTakeFirstOrThrow();
  expect(JSON.stringify(stored)).not.toContain(token);
  expect((await server.call('GET', '/user', { token: stored.token_hash })).status).toBe(401);
});

test.each([
  'GET /user',
  'POST /auth/logout',
  'GET /cdss/get-document-list',
  'GET /cdss/get-document-url?id=500001',
  'GET /cdss/get-document-history?id=101',
  'GET /cdss/get-document-form-data',
  'POST /cdss/send-to-reviewer/500001',
  'POST /cdss/store',
  'GET /crew-management/master/document-categories',
  'GET /crew-management/master/documents',
  'GET /shimos/issuers',
  'GET /common/cities',
])('%s needs a token', async (route) => {
  const server = await startServer();
  expectSameAs('user-401-unauthenticated', await server.call(...route.split(' ')));
});
