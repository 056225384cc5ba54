import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { countCall } from '@/entrypoints/background/api/allowance';
import { checkServer } from '@/entrypoints/background/server-check/check-server';
import { judgeDates } from '@/entrypoints/background/server-check/judge-dates';
import { tokenItem } from '@/entrypoints/background/session/token-item';
import { SECOND } from '@/lib/dates/durations';
import { recentFailuresItem } from '@/lib/diagnostics/stored';
import { describeResult } from '@/lib/server-check/describe-result';
import { sessionItem } from '@/lib/session/stored';
import { en } from '@/lib/texts/catalogue';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import {
  deadLink,
  documentList,
  html,
  json,
  ok,
  paginated,
  readSample,
  redirect,
  sample,
  tooManyCalls,
} from '../harness/replies';
import { wireRow, wireVersion } from '../harness/wire-rows';
import { CREW_ID, storedText } from '../harness/worker';

const LIST = '/cdss/get-document-list';
const FORM = '/cdss/get-document-form-data';
const HISTORY = '/cdss/get-document-history';
const LINK = '/cdss/get-document-url';
const FILE = '/files';
const CATALOGUE = '/crew-management/master/documents';
const ISSUERS = '/shimos/issuers';
const CITIES = '/common/cities';

const owner = { sessionId: 'session', person: 'person', shared: false };
const [A, B] = [1, 2].map((id) => ({ id, name: `Choice ${id}` }));
const NOT_FOUND = sample('document-history-404-wrong-kind-of-id');
const FAULT = sample('document-list-500-server-error');
const NO_DOCUMENTS = sample('document-list-200-empty');

const history =
  (known, unknown = NOT_FOUND) =>
  (request) =>
    (request.query.id === '0' ? unknown : known)(request);
const refusing = (reply) => history(sample('document-history-200'), reply);
const typeWith = (has_number) => ok([{ ...A, has_number }]);

/** Gives the answer to each call the headers that `limitAt` has for its place in the order. */
function limitCalls(limitAt, secondsEach = 0) {
  vi.stubGlobal('fetch', async (url, options) => {
    const answer = await api.fetch(url, options);
    vi.setSystemTime(Date.now() + secondsEach * SECOND);
    if (answer.type === 'error') return answer;
    const [limit = '', remaining = ''] = limitAt(api.calls.length);
    answer.headers.set('X-RateLimit-Limit', String(limit));
    answer.headers.set('X-RateLimit-Remaining', String(remaining));
    return answer;
  });
}

const told = ({ outcome, reason }) => [outcome, reason].filter(Boolean).join(' ');

beforeEach(async () => {
  const user = { name: null, email: null, phone: null };
  await sessionItem.write({ id: 'session', shared: false, identity: { person: 'person', user, fetchedAt: 0 } }, owner);
  await tokenItem.write({ sessionId: 'session', endpoint: api.endpoint, token: 't', signedInWith: CREW_ID }, owner);
  // The sample keeps the counts of the rows that were trimmed from it.
  api.on(LIST, documentList(readSample('document-list-200').body.data.dataTableData, { expired: 1, active: 1 }));
  api.on(HISTORY, refusing(NOT_FOUND));
  api.on(FILE, () => new Response('%PDF-1.7 a scan'));
  api.on(ISSUERS, paginated([A], [B]));
  api.on(CITIES, paginated([A], [B], [A]));
  limitCalls((call) => [60, 60 - call]);
});

test('on a server like the samples all hold, by reading alone and with nothing stored', async () => {
  const before = await storedText(['local']);
  const [result] = await Promise.all([checkServer(owner), checkServer(owner)]);
  expect(Object.entries(result).filter(([, { outcome }]) => outcome !== 'passed')).toEqual([]);
  expect(api.calls.map(({ method }) => method)).toEqual(Array(11).fill('GET'));
  expect(api.callsTo(FILE)[0].headers).toEqual({});
  expect([await storedText(['local']), await recentFailuresItem.read()]).toEqual([before, null]);
});

test.each([
  [
    'dates',
    'failed timesOfDay',
    HISTORY,
    history(ok({ histories: [wireVersion({ issued_date: '2020-01-01T03:00:00Z' })] })),
  ],
  ['dates', 'failed unreadableDates', LIST, documentList([wireRow(1, { expired_date: '15/03/2031' })])],
  ['dates', 'untold nothingToJudge', LIST, NO_DOCUMENTS],
  ['dates', 'untold callFailed', LIST, FAULT],
  ['identity', 'failed noCrewId', FORM, ok({ formData: {} })],
  ['identity', 'failed noCrewId', FORM, sample('unknown-route-404')],
  ['identity', 'untold callFailed', FORM, FAULT],
  ['issuerPages', 'passed', ISSUERS, ok([A, B])],
  ['issuerPages', 'failed pageIgnored', ISSUERS, sample('issuers-200-first-page')],
  ['issuerPages', 'untold onePage', ISSUERS, paginated([A])],
  ['issuerPages', 'untold unknownPaging', ISSUERS, json({ data: [A], pagination: { next: 2 } })],
  ['issuerPages', 'untold nothingToJudge', ISSUERS, ok([])],
  ['cityPages', 'failed pageIgnored', CITIES, paginated([A], [A])],
  ['cityPages', 'untold rateLimited', CITIES, tooManyCalls(30)],
  ['flags', 'passed', CATALOGUE, paginated([{ ...A, has_number: '1', is_temporary: '0' }])],
  ['flags', 'failed unknownFlags', CATALOGUE, typeWith('Y')],
  ['flags', 'untold nothingToJudge', CATALOGUE, typeWith(null)],
  ['refusals', 'passed', HISTORY, refusing(json({ success: false }))],
  ['refusals', 'passed', HISTORY, refusing(sample('user-401-unauthenticated'))],
  ['refusals', 'failed refusalNotJson', HISTORY, refusing(html(404))],
  ['refusals', 'failed refusalNotJson', HISTORY, refusing(redirect)],
  ['refusals', 'untold nothingToJudge', HISTORY, ok({ histories: [] })],
  ['refusals', 'untold callFailed', HISTORY, FAULT],
  ['refusals', 'untold callFailed', FORM, html(), { [HISTORY]: html() }],
  ['history', 'failed noStatuses', HISTORY, history(ok({ histories: [{ id: 1, approval_status: 'draft' }] }))],
  ['history', 'untold nothingToJudge', HISTORY, ok({ histories: [] })],
  ['history', 'untold noDocuments', LIST, NO_DOCUMENTS],
  [
    'cardCounts',
    'passed',
    LIST,
    documentList([wireRow(1), wireRow(2, { verification_status: 'Draft' })], { active: 2 }),
  ],
  ['cardCounts', 'failed countsDiffer', LIST, documentList([wireRow(1)], { expired: 1 })],
  ['cardCounts', 'failed countsDiffer', LIST, sample('document-list-200')],
  ['cardCounts', 'untold nothingToJudge', LIST, documentList([wireRow(1)], null)],
  ['fileLinks', 'failed linkRefused', LINK, ok({ url: 'ftp://files.example/1' })],
  ['fileLinks', 'failed linkRefused', FILE, sample('user-401-unauthenticated')],
  ['fileLinks', 'failed linkRefused', FILE, html()],
  ['fileLinks', 'untold nothingToJudge', FILE, () => new Response('plain words')],
  ['fileLinks', 'untold callFailed', LINK, sample('document-url-403-not-the-owner')],
  ['fileLinks', 'untold noDocuments', LIST, NO_DOCUMENTS],
  ['rowIds', 'failed rowsLeftOut', LIST, documentList([wireRow(1), wireRow(null)])],
  ['rowIds', 'untold noDocuments', LIST, NO_DOCUMENTS],
  ['catalogueIds', 'failed noCatalogueIds', LIST, documentList([wireRow(1)])],
  ['catalogueIds', 'untold noDocuments', LIST, NO_DOCUMENTS],
])('%s: %s, by the answer of %s (%#)', async (assumption, expected, route, reply, others = {}) => {
  for (const entry of Object.entries({ [route]: reply, ...others })) api.on(...entry);
  expect(told((await checkServer(owner))[assumption])).toBe(expected);
  expect(await sessionItem.read()).not.toBeNull();
});

test.each([
  [['2026-03-01', '2026-03-01 00:00:00', '2026-03-01T00:00:00+07:00'], 'passed'],
  [['2026-02-28T18:15:00.000000Z'], 'passed'],
  [['2026-01-01T00:00:00Z', '2026-06-30T23:00:00Z'], 'passed'],
  [['2026-03-01T16:59:59Z'], 'failed timesOfDay'],
  [['2026-03-01T17:00:00Z', '2026-03-01T00:00:00Z'], 'failed timesOfDay'],
  [['2026-03-01', 1772298000], 'failed unreadableDates'],
  [['2026-02-28T11:00:00Z'], 'untold nearDateLine'],
  [['2026-02-28T12:00:00Z'], 'untold nearDateLine'],
  [['2026-02-28 17:00:00'], 'untold timesOfDay'],
])('the dates %j: %s', (dates, expected) => {
  expect(told(judgeDates(dates))).toBe(expected);
});

test.each([
  ['each route has its own count', () => [60, 59], 0, 'failed separateLimits'],
  ['one route has another limit', (call) => [call === 3 ? 30 : 60, 30 - call], 0, 'failed separateLimits'],
  ['a new minute begins', (call) => [60, 60 - (call % 6)], 0, 'untold nothingToJudge'],
  ['each call takes a minute', () => [60, 59], 61, 'untold nothingToJudge'],
  ['no limit is named', () => [], 0, 'untold noLimitHeaders'],
])('the rate limit, when %s', async (_, limitAt, secondsEach, expected) => {
  limitCalls(limitAt, secondsEach);
  expect(told((await checkServer(owner)).rateLimit)).toBe(expected);
});

test('only the start of a file is received', async () => {
  const cancel = vi.fn();
  const pull = (stream) => stream.enqueue(new TextEncoder().encode('%PDF-1.7'.padEnd(1024)));
  api.on(FILE, () => new Response(new ReadableStream({ pull, cancel })));
  expect(told((await checkServer(owner)).fileLinks)).toBe('passed');
  expect(cancel).toHaveBeenCalled();
});

test('a file on a host that the browser has not allowed tells nothing of links', async () => {
  fakeBrowser.permissions.contains.mockResolvedValue(false);
  api.on(FILE, deadLink);
  expect(told((await checkServer(owner)).fileLinks)).toBe('untold hostNotAllowed');
});

test('a dead link ends the check at once, and nothing has passed', async () => {
  api.on(LIST, deadLink);
  expect(new Set(Object.values(await checkServer(owner)).map(({ outcome }) => outcome))).toEqual(new Set(['untold']));
  expect(api.calls).toHaveLength(1);
});

test("the check leaves the user's share of the minute's calls", async () => {
  for (let call = 0; call < 48; call++) await countCall(owner.sessionId);
  expect(told((await checkServer(owner)).identity)).toBe('untold rateLimited');
  expect(await failureFrom(checkServer(owner))).toMatchObject({ kind: 'rate-limited' });
  expect(api.calls).toHaveLength(2);
});

test('a 401 ends the session, with no result', async () => {
  api.on(FORM, sample('user-401-unauthenticated'));
  expect(await failureFrom(checkServer(owner))).toMatchObject({ kind: 'unauthorized' });
  expect(await sessionItem.read()).toBeNull();
});

test("a failed call is named without its id or the server's words, there and in diagnostics", async () => {
  api.on(HISTORY, json({ message: 'The record of Budi is locked' }, 403));
  const result = await checkServer(owner);
  const failure = { call: 'GET /cdss/get-document-history', kind: 'forbidden', status: 403 };
  expect(result.history).toEqual({ outcome: 'untold', reason: 'callFailed', failure });
  expect(await recentFailuresItem.read()).toEqual([{ ...failure, at: Date.now() }]);
  expect(describeResult(result, '', en)).toContain('A call failed. (GET /cdss/get-document-history, 403, forbidden)');
});
