import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY } from '@/lib/dates/durations';
import { withPutAway } from '@/lib/dossier/put-away';
import { unsentIdOf } from '@/lib/dossier/version-to-view';
import { contractLine } from '@/lib/glance/lines';
import { ROUTES } from '@/lib/navigation/routes';
import { withDelivery } from '@/lib/outbox/delivery';
import { isInTheWay } from '@/lib/readiness/verdict';
import { en } from '@/lib/texts/catalogue';
import { indonesian } from '@/lib/texts/indonesian';
import { contractRows } from '@/lib/todo/contract-rows';
import { describeAdvice } from '@/lib/todo/describe-advice';
import { describeRow } from '@/lib/todo/describe-row';
import { findNumbers } from '@/lib/todo/find-numbers';
import { officeQuestion } from '@/lib/todo/office-question';
import { popupTodo } from '@/lib/todo/popup-todo';
import { TODO_GROUPS } from '@/lib/todo/row';
import { todoList } from '@/lib/todo/todo-list';
import { NOW, TODAY } from '../harness/clock';
import { dossier, inDays, standing, version } from '../harness/documents';
import { CADETS_DOCUMENTS, check, held, waived } from '../harness/readiness';
import { rowsOf, sourcesOf } from '../harness/todo';
import {
  attention,
  EMPTY_BASELINE,
  itemIn,
  row,
  SCAN,
  SUBMIT,
  save,
  savedForm,
  sent,
  serverForm,
  waiting,
} from '../harness/work';

const ending = (days) => ({ expiryDate: inDays(days) });
const first = (verification, latest) => standing({ verification, pending: true, ...latest });
const renewal = (verification, days, latest) =>
  standing({ verification, version: 2, pending: true, ...latest }, version({ id: '10', ...ending(days) }));
const queued = (work, state = waiting()) => itemIn(state, { work });
const renewing = (values, state) => queued(save({ mode: 'renew', forReview: true, values }), state);
const SCHEDULED = { step: 'held', until: inDays(7) };
const CADET = { rank: 'cadet', shipType: 'container' };

function inWords(document, { putAway = {}, ...more } = {}) {
  const rows = rowsOf([dossier(document, { items: more.items ?? [], putAway })], more);
  expect(rows).toHaveLength(1);
  return describeRow(rows[0], en);
}
const brief = ({ group, phrase, action }) => [group, phrase, action?.label].filter(Boolean).join(' | ');

describe('a document', () => {
  test.each([
    [standing(ending(-4)), 'toDo | Expired 4 days ago | Renew', 'Expired', '4 days ago'],
    [standing(ending(0)), 'toDo | Last day today | Renew', 'Less than 2 Weeks', 'Last day today'],
    [standing(ending(29)), 'toDo | 29 days left | Prepare', 'Less than 1 Month', '29 days left'],
    [standing(ending(30)), 'inOrder | 30 days left', 'Active', '30 days left'],
    [standing({ expiryStatus: 'permanent' }), 'inOrder | Permanent', 'Permanent', null],
    [{ ...first('rejected'), validity: 'replaced' }, 'inOrder | Replaced', 'Replaced', null],
    [first('draft'), 'toDo | Draft | Edit', 'Pending · draft', 'Not sent yet'],
    [first('rejected'), 'toDo | Rejected | Create again', 'Pending · rejected', 'See your email'],
    [first('waiting'), 'withOffice | Waiting for verification', 'Pending', 'Waiting for verification'],
    [
      renewal('rejected', 7),
      'toDo | Rejected · yours ends in 7 days | Renew',
      'Pending · rejected',
      'Yours ends in 7 days',
    ],
    [renewal('draft', -1), 'toDo | Draft · yours has expired | Edit', 'Pending · draft', 'Yours has expired'],
    [renewal('waiting', 7), 'withOffice | Waiting · yours ends in 7 days', 'Pending', 'Yours ends in 7 days'],
    [renewal('waiting', 7, ending(9)), 'toDo | New one ends 04 January | Ask', 'Pending', 'New one ends 04 January'],
    // West of the office, and east of it, the two days differ.
    [
      standing({ ...ending(0), expiryStatus: 'expired' }),
      "toDo | Expired · By the office's clock | Renew",
      'Expired',
      "By the office's clock",
    ],
    [
      standing({ ...ending(-1), expiryStatus: 'twoWeeks' }),
      'toDo | Expired 1 day ago | Renew',
      'Less than 2 Weeks',
      'Expired 1 day ago',
    ],
  ])('%# reads "$1"', (document, line, status, detail) => {
    const words = inWords(document);
    expect([brief(words), words.status, words.detail]).toEqual([line, status, detail]);
  });

  test.each([
    [standing({ expiryDate: null }), 'Validity unconfirmed'],
    [standing({ verification: 'On hold' }), 'On hold · Validity unconfirmed'],
    [standing({ expiryStatus: 'Revoked' }), 'Revoked · 13 months left'],
  ])('that we cannot vouch for says so, and is not green: %#', (document, phrase) => {
    expect(inWords(document)).toMatchObject({ phrase, tone: 'grey' });
  });

  test('whose renewal is put away is about the certificate again', () => {
    const away = (document) => inWords(document, { putAway: withPutAway({}, document) });
    expect(brief(away(renewal('rejected', 7)))).toBe('toDo | 7 days left | Renew');
    expect(away(renewal('rejected', 90))).toMatchObject({ group: 'inOrder', status: 'Active' });
    expect(brief(away(first('draft')))).toBe('inOrder | Put away');
  });
});

describe('unsent work', () => {
  const DUE = standing(ending(20));
  test.each([
    [DUE, { items: [renewing()] }, 'withOffice | Waiting to be sent · yours ends in 20 days'],
    [DUE, { items: [renewing({}, SCHEDULED)] }, 'withOffice | Scheduled for 02 January · yours ends in 20 days'],
    [DUE, { items: [renewing(ending(25))] }, 'toDo | New one ends 20 January | Ask'],
    [DUE, { items: [queued(save({ mode: 'renew' }))] }, 'toDo | Draft · Waiting to be sent · yours ends in 20 days'],
    [DUE, { items: [renewing({}, attention('refused'))] }, 'toDo | Not saved · refused | Edit'],
    [DUE, { items: [renewing({}, attention('cannot-tell'))] }, 'toDo | May not have arrived | Resolve'],
    [DUE, { items: [renewing({}, attention('keeps-failing'))] }, 'toDo | Not sent · keeps failing | Retry'],
    [standing(), { forms: [savedForm({ mode: 'renew' })] }, 'toDo | Unfinished form | Continue'],
    [first('draft'), { items: [queued(SUBMIT)] }, 'withOffice | Waiting to be sent'],
    [first('draft'), { items: [queued(SUBMIT, attention('refused'))] }, 'toDo | Not saved · refused | Resolve'],
    [first('rejected'), { items: [queued(save({ forReview: true }), sent())] }, 'withOffice | Just sent'],
  ])("on a document is that document's row: %#", (document, work, line) => {
    expect(brief(inWords(document, work))).toBe(line);
  });

  test("that is stuck says so in its document's status", () => {
    const words = inWords(standing(), { items: [renewing({}, attention('refused'))] });
    expect(words).toMatchObject({ status: 'Active · needs attention', tone: 'red' });
  });

  test('on no document has a row of its own, the stuck first', () => {
    const outbox = { form: queued(save({ forReview: true })), broken: null };
    const rows = rowsOf([], { outbox, forms: [savedForm(), savedForm({ id: 'other', name: null })], importing: 3 });
    expect(rows.map((one) => describeRow(one, en)).map((words) => `${words.name}: ${brief(words)}`)).toEqual([
      'Damaged item: toDo | Cannot be opened | Resolve',
      'New document: toDo | Unfinished form | Continue',
      'Import list: toDo | 3 files to review | Continue',
      'Passport: withOffice | Waiting to be sent',
    ]);
  });
});

describe('a document in review', () => {
  const sentDaysAgo = (days, work = SUBMIT, list = []) =>
    withDelivery([], { ...queued(work), baseline: EMPTY_BASELINE, sentAt: NOW - days * DAY }, list, NOW);

  test.each([
    [sentDaysAgo(3), 'withOffice | Sent 23 Dec · answer by 12 Jan'],
    [sentDaysAgo(3, save({ forReview: true }), [row()]), 'withOffice | Sent 23 Dec · answer by 12 Jan'],
    [sentDaysAgo(25), 'withOffice | Sent 01 Dec · answer overdue | Ask'],
    [sentDaysAgo(3, { ...SUBMIT, versionId: '9' }), 'withOffice | Waiting for verification'],
    [sentDaysAgo(3, save({ mode: 'edit' })), 'withOffice | Waiting for verification'],
  ])('has dates only if this computer sent that very version: %#', (deliveries, line) => {
    expect(brief(inWords(first('waiting'), { deliveries }))).toBe(line);
  });

  test('once rejected, points to the email and to a question that holds no number', () => {
    const [rejected] = rowsOf([dossier(renewal('rejected', 7))]);
    expect(describeAdvice(rejected, en).join(' ')).toMatch(/by email.*In force until 02 January 2027/);
    const { text } = officeQuestion(rejected, { name: 'Budi', shared: false }, en);
    expect(text).toMatch(/\(Passport\) was rejected.*\n.*valid until 02 January 2027/);
    expect(text).not.toContain('A-1');
  });
});

describe('with a contract', () => {
  const ON_BOARD = { expiryDate: '2027-06-18' };
  const earlier = version({ id: '10', issuedDate: '2022-06-18', ...ON_BOARD });
  const inReview = (latest) => held('Paspor', { verification: 'waiting', pending: true, ...latest }, { earlier });
  const passportRow = (passport, more) => {
    const rows = rowsOf([...CADETS_DOCUMENTS.slice(1), ...(passport ? [passport] : [])], { plan: CADET, ...more });
    return rows
      .map((one) => describeRow(one, en))
      .filter(({ name }) => name.startsWith('Pas'))
      .map(brief);
  };

  test.each([
    [held('Paspor', ON_BOARD), {}, 'toDo | Ends on board, 18 June 2027 | Prepare'],
    [held('Paspor', ON_BOARD), { shared: true }, 'toDo | Ends on board, 18 June 2027 | Ask'],
    [held('Paspor', { expiryDate: '2027-09-30' }), {}, 'toDo | Ends too soon after sign-off | Prepare'],
    [held('Paspor', { expiryDate: null }), {}, 'toDo | Validity unconfirmed | Ask'],
    [held('Paspor', { expiryStatus: 'permanent' }), {}, 'toDo | Needs your answer | Answer'],
    [inReview(), {}, 'withOffice | Waiting for verification'],
    [inReview({ expiryDate: '2027-08-01' }), {}, 'toDo | New one ends 01 August 2027 | Ask'],
    [null, {}, 'toDo | Missing for this contract | Add'],
    [null, { forms: [savedForm()] }, 'toDo | Unfinished form | Continue'],
    [null, { items: [queued(save({ forReview: true }))] }, 'withOffice | Waiting to be sent'],
    [null, { items: [queued(save())] }, 'toDo | Draft · Waiting to be sent'],
  ])('the passport has one row: %#', (passport, more, line) => {
    expect(passportRow(passport, more)).toEqual([line]);
  });

  test('a missing requirement that is waived has no row', () => {
    expect(passportRow(null, { plan: waived(['passport'], CADETS_DOCUMENTS.slice(1), CADET) })).toEqual([]);
  });

  test.each([
    [CADETS_DOCUMENTS.slice(1), CADET, 'Joining in 65 days · 4 of 5 in order', 0.8],
    [CADETS_DOCUMENTS, { ...CADET, signOn: TODAY }, 'Joining today · 5 of 5 in order', 1],
    [CADETS_DOCUMENTS, { ...CADET, signOn: inDays(-1) }, 'On board, 248 days to go · 5 of 5 in order', 1],
    [CADETS_DOCUMENTS, {}, 'Joining in 65 days · choose your rank', 1],
    [[held('Paspor', ON_BOARD), held('BST')], {}, 'Joining in 65 days · 1 of 2 in order', 0.5],
    [[], {}, 'Joining in 65 days · nothing to check', 0],
  ])('its line reads: %#', (documents, plan, line, progress) => {
    const { title, text, ...rest } = contractLine(check(documents, plan), TODAY, en);
    expect([`${title} · ${text}`, rest.progress]).toEqual([line, progress]);
  });
});

test('the popup names the first three things to do, and none on a shared computer', () => {
  const rows = rowsOf([5, -1, 20, 9, 99].map((days) => held(`In ${days}`, ending(days))));
  expect(popupTodo(rows, false, en).rows.map(({ name }) => name)).toEqual(['In -1', 'In 5', 'In 9']);
  expect(popupTodo(rows, true, en)).toMatchObject({ heading: 'To do · 4', find: null, rows: [] });
  expect(popupTodo(rows.slice(4), false, en)).toMatchObject({ heading: 'Nothing to do', rest: null, rows: [] });
  expect(popupTodo(rowsOf([], { items: [renewing()] }), true, en)).toMatchObject({
    rest: 'With the office · 1 (1 not sent yet)',
    caution: en.outbox.keepOpen,
  });
});

test('a search gives the number in force, of the likeliest document first', () => {
  const rows = rowsOf([
    held('Crowd and Passenger Safety', { number: 'CROWD', ...ending(3) }),
    held('Passport', { number: 'OLD', ...ending(-9) }, { id: 'old' }),
    held('Passport', { number: 'NEXT', verification: 'waiting' }, { earlier: version({ number: 'NOW' }) }),
    held('US Visa', { number: 'UNCHECKED', verification: 'draft' }),
  ]);
  const numbers = (query) => findNumbers(rows, query, en).map(({ number }) => number);
  expect([numbers('pas'), numbers('visa'), numbers('zzz')]).toEqual([['NOW', 'OLD', 'CROWD'], [null], []]);
});

test('a search puts an expired number before no number, and says how that number stands', () => {
  const documents = [
    held('Passport Photo', { id: 'photo', number: null }),
    held('Passport', { id: 'v1', number: 'OLD', ...ending(-9) }),
    held('US Visa', { id: 'v2', verification: 'rejected' }, { earlier: version({ number: 'NOW', ...ending(5) }) }),
  ];
  const rows = rowsOf(documents, { forms: [savedForm({ mode: 'renew', source: serverForm({ versionId: 'v1' }) })] });
  expect(['pas', 'visa'].map((query) => findNumbers(rows, query, en)[0])).toMatchObject([
    { number: 'OLD', phrase: 'Expired 9 days ago', tone: 'red' },
    { number: 'NOW', phrase: '5 days left', tone: 'orange' },
  ]);
});

function checkAnyMix(generate) {
  const pick = (...choices) => choices[generate(fc.nat, choices.length - 1)];
  const name = () => pick('Paspor', 'Buku Pelaut', 'BST', 'SDSD', 'ANT V', 'US Visa', null);
  const expiry = () => pick(null, ...[-9, 0, 20, 50, 150, 260, 900].map(inDays));
  const form = (id) => {
    const mode = pick('create', 'edit', 'renew');
    return {
      id,
      name: name(),
      mode,
      source: mode === 'create' ? null : serverForm({ versionId: pick('v0', 'v1', 'e2') }),
    };
  };
  const items = ['a', 'b', 'c'].map((id) => ({
    ...queued(
      save({ ...form(id), forReview: pick(true, false), values: { expiryDate: expiry() } }),
      pick(waiting(), SCHEDULED, attention('changed'), attention('doubled')),
    ),
    id,
  }));
  const documents = [0, 1, 2, 3, 4].map((index) => {
    const verification = pick('verified', 'verified', 'draft', 'waiting', 'rejected', 'Odd');
    const earlier = pick('none', 'unconfirmed', version({ id: `e${index}`, expiryDate: expiry() }));
    return held(name(), { id: `v${index}`, verification, expiryDate: expiry() }, { id: `${index}`, earlier, items });
  });
  const plan = pick(undefined, {}, CADET, { rank: 'secondOfficer' });
  const sources = sourcesOf(documents, { items, forms: ['c', 'd', 'e'].map((id) => savedForm(form(id))), plan });
  const rows = todoList(sources, TODAY);

  expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
  expect(rows.flatMap(({ document }) => document?.id ?? []).sort()).toEqual(['0', '1', '2', '3', '4']);
  expect(rows.flatMap(({ work }) => (work?.item ?? work?.form)?.id ?? []).sort()).toEqual(['a', 'b', 'c', 'd', 'e']);
  const groups = rows.map(({ group }) => TODO_GROUPS.indexOf(group));
  expect(groups).toEqual(groups.toSorted());
  for (const finding of sources.check?.findings.filter(isInTheWay) ?? []) {
    const own = rows.filter((one) => (finding.held ? one.document === finding.held.document : one.finding === finding));
    expect(own.map(({ group }) => group)).toEqual(['toDo']);
  }
  for (const one of rows) {
    const words = describeRow(one, pick(en, indonesian));
    expect(JSON.parse(JSON.stringify(words))).toStrictEqual(words);
    expect(`${words.phrase} ${words.status}`).not.toMatch(/undefined|null|^ | $/);
    if (words.tone === 'green') expect(['active', 'permanent']).toContain(one.document.validity);
  }
  for (const { finding, group } of contractRows(sources, TODAY)) {
    if (isInTheWay(finding)) expect(group).toBe('toDo');
    expect(group === 'inOrder').toBe(['valid', 'waived', 'notNeeded'].includes(finding.section));
  }
}

test('whatever the mix, each thing is in one row, and nothing that stands in the way is in order', () => {
  fc.assert(fc.property(fc.gen(), checkAnyMix));
});

test("an unsent new document's name leads to its file, if it has one", () => {
  const items = [queued(save({ file: SCAN })), queued(save())];
  const routes = items.map((item) => describeRow(rowsOf([], { items: [item] })[0], en).route);
  expect(routes).toEqual([ROUTES.view(unsentIdOf(items[0].id)), null]);
});
