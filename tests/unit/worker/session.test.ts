import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import * as z from 'zod/mini';
import { recentFailuresItem } from '@/lib/diagnostics/stored';
import { snapshotItem } from '@/lib/documents/stored';
import { putFile, readFile } from '@/lib/files/file-store';
import { personalItem } from '@/lib/session/personal-item';
import { codeRequestItem, sessionEndItem, sessionItem } from '@/lib/session/stored';
import { endpointItem } from '@/lib/settings/stored';
import { settle } from '../harness/clock';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { deadLink, held, html, json, ok, sample, tooManyCalls } from '../harness/replies';
import { ask, badgeText, CODE, NIK, requestCode, ringAlarm, signIn, startWorker, storedText } from '../harness/worker';

const DEVICE_FLAGS_ONLY = JSON.stringify([
  { 'device:shared': false, 'device:shared$version': 1 },
  { 'files:tidied': true, 'files:tidied$version': 1 },
]);

const LIST = '/cdss/get-document-list';
const FORM = '/cdss/get-document-form-data';
const OTHER_ENDPOINT = 'https://other.example/api';
const revoked = sample('user-401-unauthenticated');

beforeEach(startWorker);

describe('signing in', () => {
  test('loads the user and documents, and stores neither NIK nor code', async () => {
    await requestCode();
    expect(await storedText()).not.toContain(NIK);
    await startWorker();
    await ask('enterCode', { code: CODE });
    expect((await sessionItem.read()).identity.user.name).toBe('Budi Contoh Santoso');
    expect(await codeRequestItem.read()).toBeNull();
    expect(await storedText()).toContain("Seaman's Book");
    expect(await storedText()).not.toMatch(new RegExp(`${NIK}|${CODE}`));
  });

  test.each([
    ['a wrong code', sample('otp-validate-422-wrong-code'), 'invalid'],
    ['a 401', revoked, 'unauthorized'],
    ['an answer with no token', ok([]), 'bad-answer'],
  ])('can be tried again after %s', async (_, reply, kind) => {
    api.once('/auth/otp/validate', reply);
    expect(await failureFrom(signIn())).toMatchObject({ kind });
    expect([await sessionItem.read(), await sessionEndItem.read()]).toEqual([null, null]);
    await ask('enterCode', { code: CODE });
    expect(await sessionItem.read()).not.toBeNull();
  });

  test.each([
    ['on request', () => ask('finishSignIn')],
    ['at the next alarm', () => ringAlarm('sync')],
  ])('is finished %s, with no new code, if the link failed after the code', async (_, finish) => {
    api.once(FORM, deadLink);
    expect(await signIn()).toBeNull();
    await startWorker();
    await finish();
    expect((await sessionItem.read()).identity).not.toBeNull();
    expect(api.callsTo('/auth/otp/validate')).toHaveLength(1);
  });

  test('is finished when a rate limit that cut it short is over', async () => {
    api.once('/user', tooManyCalls(30));
    expect(await signIn()).toBeNull();
    await ringAlarm('resume');
    expect((await sessionItem.read()).identity).not.toBeNull();
  });

  test('on a shared computer writes nothing to disk but that it is shared', async () => {
    const owner = await signIn({ shared: true });
    expect(await snapshotItem(owner).read()).not.toBeNull();
    expect(await fakeBrowser.storage.local.get()).toEqual({ 'device:shared': true, 'device:shared$version': 1 });
  });

  test('knows one person by either ID, and never takes two for one', async () => {
    async function personFor(type, value, crewId) {
      api.on(FORM, ok({ formData: { database_crew_id: crewId } }));
      const { person } = await signIn({ crewId: { type, value } });
      await ask('logOut');
      return person;
    }
    const budi = await personFor('personnel', 'C-001', 7001);
    expect(await personFor('maritime', '6200000001', '7001')).toBe(budi);
    const people = [budi, await personFor('personnel', '7001', null), await personFor('maritime', '7001', null)];
    await ask('changeEndpoint', { endpoint: OTHER_ENDPOINT });
    people.push(await personFor('personnel', 'C-001', 7001));
    expect(new Set(people).size).toBe(4);
  });
});

describe('a session', () => {
  test.each([
    ['a dead link', deadLink],
    ['a web page', html()],
    ['a 403', html(403)],
    ['a 429', tooManyCalls(5)],
    ['a 500', html(500)],
    ['success: false', json({ success: false })],
  ])('outlasts %s', async (_, reply) => {
    const owner = await signIn();
    api.on(LIST, reply);
    expect(await failureFrom(ask('refreshDocuments', owner))).toBeDefined();
    expect((await sessionItem.read()).id).toBe(owner.sessionId);
    expect(await badgeText()).toBe('5');
  });

  test("outlasts a 401 from a file's host", async () => {
    const owner = await signIn();
    api.on('/files', revoked);
    expect(await failureFrom(ask('downloadFile', { ...owner, versionId: '1', downloadId: 'a' }))).toBeDefined();
    expect(await sessionItem.read()).not.toBeNull();
  });

  test('ends at a 401, and the badge says so until the next sign-in', async () => {
    const owner = await signIn();
    api.once(LIST, revoked);
    await failureFrom(ask('refreshDocuments', owner));
    expect([await sessionItem.read(), await sessionEndItem.read(), await badgeText()]).toEqual([null, 'expired', '!']);
    expect(await storedText()).not.toMatch(/token-1|Seaman|Budi/);
    await signIn();
    expect([await sessionEndItem.read(), await badgeText()]).toEqual([null, '5']);
  });

  test.each([
    ['401', revoked],
    ['list', ok({ dataTableData: [{ id: 1, master_document: { name: 'Late' } }] })],
  ])("is untouched by the last session's late %s", async (_, reply) => {
    const first = await signIn();
    const late = held();
    api.once(LIST, late);
    void failureFrom(ask('refreshDocuments', first));
    await settle();
    // A new worker has no way to abort the request, so the answer really arrives.
    await startWorker();
    await ask('logOut');
    await signIn();
    const before = await storedText();
    late.release(reply);
    await settle();
    expect(await storedText()).toBe(before);
  });

  test('cannot be used by a page that still shows the last one', async () => {
    const first = await signIn();
    await ask('logOut');
    await signIn();
    expect(await failureFrom(ask('viewFile', { ...first, versionId: '1' }))).toEqual({ kind: 'signed-out' });
    expect(api.callsTo('/cdss/get-document-url')).toEqual([]);
  });

  test.each([
    ['expiry', (owner) => failureFrom(ask('refreshDocuments', owner)), [false, true, true], true],
    ['log out', () => ask('logOut'), [false, false, true], false],
  ])('at %s keeps only the items that are meant to outlast it', async (_, end, kept, keepsFiles) => {
    const owner = await signIn();
    const items = ['session', 'login', 'lasting'].map((lifetime) =>
      personalItem(lifetime, 'mark', { schema: z.boolean(), fallback: false })(owner),
    );
    for (const item of items) await item.write(true);
    const file = await putFile(owner, new Blob(['scan']), 'scan.pdf', 'application/pdf');
    api.on(LIST, revoked);
    await end(owner);
    expect(await Promise.all(items.map((item) => item.read()))).toEqual(kept);
    expect(await failureFrom(readFile(owner, file))).toEqual(keepsFiles ? undefined : { kind: 'file-gone' });
  });
});

describe('logging out', () => {
  test('clears the device and drops running requests before the server answers', async () => {
    const owner = await signIn();
    const answer = held();
    api.on('/auth/logout', answer);
    api.on(LIST, held());
    const refresh = failureFrom(ask('refreshDocuments', owner));
    await settle();
    const result = ask('logOut');
    expect(await refresh).toEqual({ kind: 'signed-out' });
    expect([await storedText(), await badgeText()]).toEqual([DEVICE_FLAGS_ONLY, '']);
    answer.release(deadLink);
    expect(await result).toEqual({ confirmed: false, message: null });
    expect(api.callsTo('/auth/logout')[0].headers.authorization).toBe('Bearer token-1');
  });

  test('works when the file store is broken', async () => {
    await signIn();
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('Closed', 'InvalidStateError');
    });
    expect(await ask('logOut')).toMatchObject({ confirmed: true });
    expect(await recentFailuresItem.read()).toEqual([{ kind: 'storage', at: Date.now() }]);
    await recentFailuresItem.remove();
    expect(await storedText()).toBe(DEVICE_FLAGS_ONLY);
  });
});

describe('the endpoint', () => {
  test('signs the user out when changed, and never gets the old token', async () => {
    await signIn();
    await ask('changeEndpoint', { endpoint: OTHER_ENDPOINT });
    expect([await sessionItem.read(), await sessionEndItem.read()]).toEqual([null, 'endpoint-changed']);
    expect(await badgeText()).toBe('');
    await signIn();
    const tokens = api.calls
      .filter(({ url }) => url.startsWith(OTHER_ENDPOINT))
      .map(({ headers }) => headers.authorization);
    expect(new Set(tokens)).toEqual(new Set([undefined, 'Bearer token-2']));
    expect(api.callsTo('/auth/logout')).toMatchObject([{ url: `${api.endpoint}/auth/logout` }]);
  });

  test('gets no token when it was changed behind the worker', async () => {
    const owner = await signIn();
    await endpointItem.write(OTHER_ENDPOINT);
    api.calls = [];
    expect(await failureFrom(ask('refreshDocuments', owner))).toEqual({ kind: 'signed-out' });
    expect(api.calls).toEqual([]);
  });

  test('keeps the session when saved unchanged', async () => {
    await signIn();
    await ask('changeEndpoint', { endpoint: api.endpoint });
    await ask('changeEndpoint', { endpoint: null });
    expect(await sessionItem.read()).not.toBeNull();
  });

  test('discards a token that arrives after it was changed', async () => {
    const answer = held();
    api.on('/auth/otp/validate', answer);
    await requestCode();
    const entering = failureFrom(ask('enterCode', { code: CODE }));
    await settle();
    await ask('changeEndpoint', { endpoint: OTHER_ENDPOINT });
    answer.release(ok({ token: 'late' }));
    expect(await entering).toEqual({ kind: 'signed-out' });
    expect(await sessionItem.read()).toBeNull();
  });
});
