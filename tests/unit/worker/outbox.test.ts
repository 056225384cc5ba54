import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { uploadPatience } from '@/entrypoints/background/api/transport';
import { HOUR, SECOND } from '@/lib/dates/durations';
import { putFile, readFile } from '@/lib/files/file-store';
import { savedForms } from '@/lib/form/stored';
import { describeItem } from '@/lib/outbox/describe-item';
import { outbox } from '@/lib/outbox/stored';
import type { Owner } from '@/lib/session/session';
import { en } from '@/lib/texts/catalogue';
import { pass, settle } from '../harness/clock';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import {
  FORM_DATA,
  keepDocuments,
  LIST,
  nextWait,
  numbersSent,
  queue,
  ringUntilQuiet,
  STORE,
  stateOf,
} from '../harness/outbox';
import { deadLink, held, html, json, ok, sample, tooManyCalls } from '../harness/replies';
import { attached, save, savedForm } from '../harness/work';
import { ask, signIn, startWorker, storedText } from '../harness/worker';

const ACCEPTED = sample('store-200-created');
const TAKEN = sample('store-422-number-already-taken');
const second = save({ values: { number: 'B-2' } });
let owner: Owner;
let server: ReturnType<typeof keepDocuments>;

const scan = (size = 4) =>
  putFile(owner, new Blob([new Uint8Array(size)]), 'scan.pdf', 'application/pdf').then(attached);

beforeEach(async () => {
  await startWorker();
  server = keepDocuments();
  owner = await signIn();
});

describe('sending', () => {
  test('goes one item at a time, and with keeping off leaves nothing behind', async () => {
    await ask('setKeeping', { ...owner, keeps: false });
    const answer = held();
    const file = await scan();
    api.once(STORE, answer);
    await queue(owner, 'a', save({ file }));
    await queue(owner, 'b', { ...second, form: { ...second.form, name: 'Visa' } });
    expect(numbersSent()).toEqual(['A-1']);
    answer.release(server.savedThen(ACCEPTED));
    await settle();
    expect(numbersSent()).toEqual(['A-1', 'B-2']);
    expect(api.callsTo(STORE)[0].body.document_file.size).toBe(4);
    expect(await outbox(owner).read()).toEqual({});
    expect(await failureFrom(readFile(owner, file))).toEqual({ kind: 'file-gone' });
  });

  test('backs off while there is no link', async () => {
    api.once(FORM_DATA, ...Array(8).fill(deadLink));
    await queue(owner, 'a', save());
    const waits = [];
    while (waits.length < 8) waits.push(await nextWait());
    expect(waits).toEqual([15, 30, 60, 120, 240, 480, 600, 600]);
    expect(numbersSent()).toEqual(['A-1']);
  });

  test.each([
    ['no link', deadLink],
    ["a portal's 403 page", html(403)],
    ['a 500 for every call', json({}, 500)],
  ])('goes oldest first after %s, though the oldest has backed off for longest', async (_name, reply) => {
    api.on(FORM_DATA, reply);
    await queue(owner, 'z', save());
    for (let tries = 0; tries < 3; tries += 1) await nextWait();
    await queue(owner, 'a', save({ name: 'Visa', values: { number: 'B-2' } }));
    expect(await stateOf(owner, 'a')).toMatchObject({ step: 'waiting', failure: expect.any(Object) });
    api.on(FORM_DATA, sample('form-data-200-new'));
    await nextWait();
    expect(numbersSent()).toEqual(['A-1', 'B-2']);
  });

  test('goes oldest first when the clock has been put back', async () => {
    api.on(FORM_DATA, deadLink);
    await queue(owner, 'z', save());
    vi.setSystemTime(Date.now() - HOUR / 2);
    await queue(owner, 'a', second);
    api.on(FORM_DATA, sample('form-data-200-new'));
    await ask('retryWork', { ...owner, id: 'a' });
    expect(numbersSent()).toEqual(['A-1', 'B-2']);
  });

  test('passes an item that the server fails on, and no other', async () => {
    api.on(FORM_DATA, ({ query }) => (query.id ? json({}, 500) : sample('form-data-200-new'))());
    await queue(owner, 'a', save({ mode: 'edit' }));
    await queue(owner, 'b', second);
    expect(numbersSent()).toEqual(['B-2']);
  });

  test.each([
    [429, tooManyCalls(120)],
    [503, json({}, 503, { 'Retry-After': '120' })],
  ])('stops for as long as a %i asks, whoever else wants to go', async (_status, reply) => {
    api.once(STORE, reply);
    await queue(owner, 'a', save());
    api.calls = [];
    await queue(owner, 'b', save({ name: 'Visa', values: { number: 'B-2' } }));
    await ask('retryWork', { ...owner, id: 'a' });
    expect(api.calls).toEqual([]);
    expect(await nextWait()).toBe(120);
    expect(api.calls).not.toEqual([]);
  });

  test('gives an upload time for its size, then aborts it', async () => {
    api.once(STORE, held());
    await queue(owner, 'a', save({ file: await scan(200_000) }));
    await pass(uploadPatience(200_000) - 1);
    expect(await stateOf(owner, 'a')).toMatchObject({ step: 'sending' });
    await pass(1);
    expect(api.callsTo(STORE)[0].signal.aborted).toBe(true);
    expect(await stateOf(owner, 'a')).toMatchObject({ step: 'checking', failure: { kind: 'timeout' } });
  });

  test('passes a refused item, which reopens with the reason and its file', async () => {
    const file = await scan();
    api.once(STORE, TAKEN);
    await queue(owner, 'a', save({ file }));
    await queue(owner, 'b', second);
    await ask('refreshDocuments', owner);
    await ringUntilQuiet();
    expect(numbersSent()).toEqual(['A-1', 'B-2']);
    const form = await ask('reopenWork', { ...owner, id: 'a' });
    expect(form.refusal.failure.fields).toHaveProperty('number');
    expect(await savedForms(owner).read()).toEqual({ a: form });
    expect((await readFile(owner, form.entries.file)).size).toBe(4);
  });

  test('takes one form once, at the same moment or later', async () => {
    const answers = await Promise.all([queue(owner, 'a', save()), queue(owner, 'a', save())]);
    expect([...answers, await queue(owner, 'a', save())]).toEqual(['queued', 'same-form', 'same-form']);
    expect(numbersSent()).toEqual(['A-1']);
  });
});

describe('an unknown outcome', () => {
  test.each([
    ['a dropped answer', deadLink],
    ['a 504', html(504)],
    ['a portal', html()],
    ["a portal's 403 page", html(403)],
  ])('is looked for after 20 s: %s', async (_name, reply) => {
    api.once(STORE, server.savedThen(reply));
    await queue(owner, 'a', save());
    await ask('retryWork', { ...owner, id: 'a' });
    expect(await nextWait()).toBe(20);
    expect(await outbox(owner).read()).toEqual({});
    expect(numbersSent()).toEqual(['A-1']);
  });

  test('is sent again after two lists without it', async () => {
    api.once(STORE, html(502));
    await queue(owner, 'a', save());
    expect([await nextWait(), numbersSent().length]).toEqual([20, 1]);
    expect([await nextWait(), numbersSent().length]).toEqual([130, 2]);
    expect(server.rows).toHaveLength(1);
  });

  test.each([
    ['saved', 1],
    ['not saved', 2],
  ])('of a worker stopped in mid-send, %s, ends as one copy', async (outcome, sends) => {
    api.once(STORE, outcome === 'saved' ? server.savedThen(held()) : held());
    await queue(owner, 'a', save());
    await startWorker();
    expect(await nextWait()).toBe(20);
    await ringUntilQuiet();
    expect([server.rows.length, numbersSent().length]).toEqual([1, sends]);
    expect(await outbox(owner).read()).toEqual({});
  });

  test("of a stopped worker's upload, which the browser finishes eight minutes later, is not sent again", async () => {
    api.once(STORE, held());
    await queue(owner, 'a', save({ file: await scan(1_000_000) }));
    await startWorker();
    const waits = [];
    while (waits.length < 5) waits.push(await nextWait());
    expect([waits, numbersSent()]).toEqual([[20, 130, 130, 130, 130], ['A-1']]);
    await server.savedThen(ACCEPTED)(api.callsTo(STORE)[0]);
    await ringUntilQuiet();
    expect([server.rows.length, numbersSent()]).toEqual([1, ['A-1']]);
    expect(await outbox(owner).read()).toEqual({});
  });

  test('of an upload that ended with the browser is sent again after two lists', async () => {
    api.once(STORE, held());
    await queue(owner, 'a', save({ file: await scan(1_000_000) }));
    await fakeBrowser.storage.session.clear();
    await startWorker();
    expect([await nextWait(), await nextWait(), numbersSent().length]).toEqual([20, 130, 2]);
  });

  test.each([
    ['a refusal', TAKEN],
    ['a 429', tooManyCalls(30)],
  ])("is found behind %s of the browser's own second copy", async (_name, reply) => {
    api.once(STORE, server.savedThen(reply));
    await queue(owner, 'a', save());
    await ringUntilQuiet();
    expect(numbersSent()).toEqual(['A-1']);
    expect(await outbox(owner).read()).toEqual({});
  });

  test.each([
    ['saved', true, undefined],
    ['not saved', false, 'refused'],
  ])('of a refusal stays open until a list shows that it was %s', async (_name, isSaved, reason) => {
    api.once(STORE, (request) => {
      api.once(LIST, deadLink);
      return (isSaved ? server.savedThen(TAKEN) : TAKEN)(request);
    });
    await queue(owner, 'a', save());
    expect(await stateOf(owner, 'a')).toMatchObject({ step: 'checking' });
    await startWorker();
    await ringUntilQuiet();
    expect((await stateOf(owner, 'a'))?.reason).toBe(reason);
    expect(numbersSent()).toEqual(['A-1']);
  });

  test('that the browser has repeated is told with the number of copies', async () => {
    api.once(STORE, server.savedThen(server.savedThen(server.savedThen(ACCEPTED))));
    await queue(owner, 'a', save());
    expect(describeItem(await outbox(owner).entry('a').read(), Date.now(), en)).toContain('It arrived 3 times');
  });

  test("is put to the user when only a draft's file changed", async () => {
    api.on(LIST, sample('document-list-200'));
    const source = await ask('openForm', { ...owner, versionId: '500012' });
    const { documentType: name, issuer, place } = source.names;
    const edit = { ...save({ mode: 'edit', source, name, values: source.values, file: await scan() }), issuer, place };
    api.once(STORE, deadLink);
    await queue(owner, 'a', edit);
    expect(await queue(owner, 'b', edit)).toBe('same-document');
    await ringUntilQuiet();
    expect(await stateOf(owner, 'a')).toMatchObject({ reason: 'cannot-tell' });
    expect(numbersSent()).toHaveLength(1);
    await ask('retryWork', { ...owner, id: 'a' });
    expect(numbersSent()).toHaveLength(2);
    expect(await outbox(owner).read()).toEqual({});
  });
});

describe('a late arrival', () => {
  const NO_NUMBER = { number: null };
  const unnumbered = save({ values: NO_NUMBER });
  const commit = (index = 0) => server.savedThen(ACCEPTED)(api.callsTo(STORE).at(index));
  const wordsOf = async (id) => describeItem(await outbox(owner).entry(id).read(), Date.now(), en);

  async function loseEverySend() {
    api.once(STORE, ...Array(4).fill(html(504)));
    await queue(owner, 'a', unnumbered);
    await ringUntilQuiet();
    expect(await stateOf(owner, 'a')).toMatchObject({ reason: 'keeps-failing' });
  }

  test('70 s after a 504 is the only copy', async () => {
    api.once(STORE, html(504));
    await queue(owner, 'a', unnumbered);
    await nextWait();
    await pass(50 * SECOND);
    await ask('refreshDocuments', owner);
    await ask('retryWork', { ...owner, id: 'a' });
    commit();
    await ringUntilQuiet();
    expect([server.rows.length, await outbox(owner).read()]).toEqual([1, {}]);
  });

  test.each([
    ['with no help', 0, ringUntilQuiet],
    ['by any list, hours later', 3, () => ask('refreshDocuments', owner)],
  ])('after the second send is found and told %s', async (_name, looksBefore, fetchList) => {
    api.once(STORE, html(504));
    await queue(owner, 'a', unnumbered);
    for (let rings = 0; rings < 2 + looksBefore; rings += 1) await nextWait();
    expect(await outbox(owner).read()).toEqual({});
    commit();
    await startWorker();
    await fetchList();
    expect(await wordsOf('a')).toContain('It arrived twice, because a send that seemed lost got through late.');
    await ask('discardWork', { ...owner, id: 'a' });
    await ask('refreshDocuments', owner);
    expect(await outbox(owner).read()).toEqual({});
  });

  test('is not made of a like document that the user sends afterwards', async () => {
    api.once(STORE, html(504));
    await queue(owner, 'a', unnumbered);
    await nextWait();
    await nextWait();
    await queue(owner, 'b', unnumbered);
    await ringUntilQuiet();
    expect([server.rows.length, await outbox(owner).read()]).toEqual([2, {}]);
  });

  test.each(['refreshDocuments', 'retryWork', 'lookForArrivals'])('settles a stuck item at %s', async (message) => {
    await loseEverySend();
    commit(-1);
    await ask(message, { ...owner, id: 'a' });
    expect([server.rows.length, await outbox(owner).read()]).toEqual([1, {}]);
  });

  test('is never the row of another item that went past the stuck one', async () => {
    await loseEverySend();
    await queue(owner, 'alike', unnumbered);
    await queue(owner, 'same kind', second);
    await ask('refreshDocuments', owner);
    expect(await stateOf(owner, 'a')).toMatchObject({ reason: 'keeps-failing' });
    await ask('retryWork', { ...owner, id: 'a' });
    expect([server.rows.length, await outbox(owner).read()]).toEqual([3, {}]);
  });
});

test('an edit of a draft that has gone to review says so, and is never sent', async () => {
  const source = await ask('openForm', { ...owner, versionId: '500012' });
  api.on(FORM_DATA, ok({ formData: { id: 500012, verification_status: 'Waiting for verification' } }));
  await queue(owner, 'a', save({ mode: 'edit', source }));
  await ask('retryWork', { ...owner, id: 'a' });
  expect(describeItem(await outbox(owner).entry('a').read(), Date.now(), en)).toContain('The draft went to review');
  expect(numbersSent()).toEqual([]);
});

describe('a race', () => {
  test.each(['discardWork', 'reopenWork'])('with %s just before the send sends nothing', async (message) => {
    const formData = held();
    api.once(FORM_DATA, formData);
    await queue(owner, 'a', save());
    await ask(message, { ...owner, id: 'a' });
    formData.release(sample('form-data-200-new'));
    await settle();
    expect(numbersSent()).toEqual([]);
    expect(await outbox(owner).read()).toEqual({});
  });

  test('with the first key of an edit keeps that key', async () => {
    api.once(FORM_DATA, deadLink);
    await queue(owner, 'a', save());
    const changed = savedForm({ id: 'a', entries: { ...save().form.entries, number: 'CHANGED' } });
    await savedForms(owner).entry('a').write(changed);
    await ask('reopenWork', { ...owner, id: 'a' });
    expect([await outbox(owner).read(), await savedForms(owner).read()]).toEqual([{}, { a: changed }]);
  });

  test('in mid-send refuses a reopen, and a discard stops the upload', async () => {
    api.once(STORE, held());
    await queue(owner, 'a', save());
    await queue(owner, 'b', second);
    expect(await ask('reopenWork', { ...owner, id: 'a' })).toBeNull();
    await ask('discardWork', { ...owner, id: 'a' });
    expect(api.callsTo(STORE)[0].signal.aborted).toBe(true);
    expect(numbersSent()).toEqual(['A-1', 'B-2']);
    expect(await outbox(owner).read()).toEqual({});
  });

  test('with a log out writes nothing back', async () => {
    api.once(STORE, held());
    await queue(owner, 'a', save());
    await ask('logOut');
    await ringUntilQuiet();
    expect(await storedText()).not.toContain('A-1');
  });

  test('with a 401 is sent at the next sign-in, with no wait', async () => {
    api.once(STORE, sample('user-401-unauthenticated'));
    await queue(owner, 'a', save());
    owner = await signIn();
    expect(server.rows).toHaveLength(1);
    expect(await outbox(owner).read()).toEqual({});
  });
});
