import { beforeEach, expect, test } from 'vitest';
import { readFile } from '@/lib/files/file-store';
import { sessionItem } from '@/lib/session/stored';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { ask, sendMessagesAs, signIn, startWorker } from '../harness/worker';

beforeEach(startWorker);

test.each([
  ['another extension', { id: 'other', url: 'chrome-extension://other/page.html' }],
  ['a web page', { id: 'test-extension-id', url: 'https://site.example/' }],
  ['an unknown place', { id: 'test-extension-id' }],
])('a message from %s is refused', async (_, sender) => {
  await signIn();
  sendMessagesAs(sender);
  expect(await failureFrom(ask('logOut'))).toEqual({ kind: 'unexpected' });
  expect(await sessionItem.read()).not.toBeNull();
});

test.each([
  ['enterCode', { code: 172570 }],
  ['refreshDocuments', {}],
  ['changeEndpoint', { endpoint: 'crew.example' }],
  ['testEndpoint', { endpoint: 'https://crew.example/api?key=1' }],
])('%s with %j does nothing', async (name, input) => {
  await signIn();
  api.calls = [];
  expect(await failureFrom(ask(name, input))).toEqual({ kind: 'unexpected' });
  expect(api.calls).toEqual([]);
});

test('a download reaches the page through the file store', async () => {
  const owner = await signIn();
  api.on('/files', () => new Response('%PDF-1.7\n'));
  const stored = await ask('downloadFile', { ...owner, versionId: '500001', downloadId: 'a' });
  expect(stored.name).toBe('500001.pdf');
  expect(await (await readFile(owner, stored)).text()).toBe('%PDF-1.7\n');
  expect(api.callsTo('/files')[0].headers).toEqual({});
});
