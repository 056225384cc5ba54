import { expect, test } from 'vitest';
import { expectSameAs } from './samples';
import { startServer } from './test-server';

test('a guest gets the health check, with no CORS headers, and a 404 for an unknown route', async () => {
  const server = await startServer();
  expectSameAs('health-200', await server.call('GET', '/health'));
  expectSameAs('unknown-route-404', await server.call('GET', '/nope'));
  const response = await server.app.request('/api/health', { headers: { Origin: 'http://site.example' } });
  expect(response.headers.has('Access-Control-Allow-Origin')).toBe(false);
});

test('the 61st call in a minute must wait, while other callers go on', async () => {
  const server = await startServer({ callsPerMinute: 60 });
  const [budi, contoh] = [await server.signIn(), await server.signIn('C-002')];
  server.advanceSeconds(60);
  for (let count = 0; count < 60; count++) expect((await budi.get('/user')).status).toBe(200);
  server.advanceSeconds(2);
  const refused = await budi.get('/cdss/get-document-list');
  expectSameAs('document-list-429-too-many-attempts', refused);
  expect(refused.headers.get('Retry-After')).toBe('58');
  expect((await contoh.get('/user')).status).toBe(200);
  server.advanceSeconds(58);
  expect((await budi.get('/user')).status).toBe(200);
});

test.each([
  [60, 5],
  [120, 10],
])('a limit of %i calls allows %i code requests', async (callsPerMinute, allowed) => {
  const server = await startServer({ callsPerMinute });
  for (let count = 0; count < allowed; count++) expect((await server.requestCode()).status).toBe(200);
  const refused = await server.requestCode();
  expectSameAs('otp-request-429-too-many-attempts', refused);
  expect(refused.headers.get('X-RateLimit-Limit')).toBe(String(allowed));
});

test('documents and sign-ins survive a restart, which seeds nothing again', async () => {
  const first = await startServer();
  const budi = await first.signIn();
  await budi.store();
  const before = await budi.list();
  await first.db.destroy();
  const second = await startServer({ dataFolder: first.dataFolder });
  expect((await second.call('GET', '/cdss/get-document-list', { token: budi.token })).body.data).toEqual(before);
});
