import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plusDays } from '@/lib/dates/calendar-date';
import { actionsFor } from '@/lib/documents/actions';
import { standingOf } from '@/lib/documents/standing';
import { ROUTES } from '@/lib/navigation/routes';
import { axisFor } from '@/lib/readiness/axis';
import { contractOf, MARGIN_MONTHS } from '@/lib/readiness/contract';
import { adviceFor, filesToKeep } from '@/lib/readiness/next-step';
import { needing } from '@/lib/readiness/plan-changes';
import { lastingOf } from '@/lib/readiness/section';
import { verdictOf } from '@/lib/readiness/verdict';
import { TODAY } from '../harness/clock';
import { crewDocument, dossier, inDays, standing, version } from '../harness/documents';
import { CONTRACT, check, held } from '../harness/readiness';

const certificate = (latest, earlier) => ({ ...standing(latest, earlier), name: 'Medical Care' });
const until = (expiryDate) => certificate({ expiryDate });

describe('sections', () => {
  test.each([
    ['yesterday', '2026-12-25', 'expired'],
    ['today', '2026-12-26', 'beforeSignOn'],
    ['the day before sign-on', '2027-02-28', 'beforeSignOn'],
    ['the sign-on day', '2027-03-01', 'onBoard'],
    ['the day before sign-off', '2027-08-30', 'onBoard'],
    ['the sign-off day', '2027-08-31', 'valid'],
  ])('an expiry %s (%s) is %s', (_, expiry, section) => {
    expect(lastingOf(until(expiry), CONTRACT, 0, TODAY)).toBe(section);
  });

  test.each([
    ['2027-08-15', 6, '2028-02-15'],
    ['2027-08-31', 1, '2027-09-30'],
    ['2027-08-31', 6, '2028-02-29'],
    ['2028-08-31', 6, '2029-02-28'],
    ['2027-11-30', 3, '2028-02-29'],
    ['2028-02-29', 1, '2028-03-29'],
    ['2028-02-29', 12, '2029-02-28'],
    ['2027-12-31', 1, '2028-01-31'],
  ])('after sign-off on %s, a margin of %i months lasts to %s', (signOff, months, lastDay) => {
    const contract = { ...CONTRACT, signOff };
    const sections = [signOff, plusDays(lastDay, -1), lastDay].map((day) =>
      lastingOf(until(day), contract, months, TODAY),
    );
    expect(sections).toEqual(['afterSignOff', 'afterSignOff', 'valid']);
  });

  test.each([
    ['a permanent document', { expiryDate: null, expiryStatus: 'permanent' }, 'none', 'valid'],
    ['a waiting permanent document', { verification: 'waiting', expiryStatus: 'permanent' }, 'none', 'notVerified'],
    ['a verified document with no date', { expiryDate: null, expiryStatus: 'active' }, 'none', 'notVerified'],
    ['an expired document with no date', { expiryDate: null, expiryStatus: 'expired' }, 'none', 'expired'],
    ['a draft', { verification: 'draft' }, 'none', 'notVerified'],
    ['an unknown status', { verification: 'On hold' }, 'none', 'notVerified'],
    ['a renewal whose history is unknown', { verification: 'waiting' }, 'unconfirmed', 'notVerified'],
    ['a waiting renewal', { verification: 'waiting' }, version({ expiryDate: '2027-05-01' }), 'onBoard'],
    ['a rejected renewal', { verification: 'rejected' }, version({ expiryDate: inDays(-1) }), 'expired'],
  ])('%s goes by the version in force', (_, latest, earlier, section) => {
    expect(lastingOf(certificate(latest, earlier), CONTRACT, 0, TODAY)).toBe(section);
  });

  test('a date that has passed here is expired, though the server is a day behind', () => {
    const document = certificate({ expiryDate: inDays(-1), expiryStatus: 'twoWeeks' });
    expect(lastingOf(document, { ...CONTRACT, signOn: inDays(-30) }, 0, TODAY)).toBe('expired');
  });
});

test.each([
  ['Passport', {}, 6],
  ['PASPOR RI', {}, 6],
  ['Passport Photo', {}, 0],
  ['Passport', { 1: 0 }, 0],
  ["Seaman's Book", {}, 0],
  ["Seaman's Book", { 1: 3 }, 3],
  [null, {}, 0],
])('%s with the choices %j needs %i months', (name, marginMonths, months) => {
  expect(check([held(name, {}, { id: '1' })], { marginMonths }).findings[0].held.margin).toBe(months);
});

test.each([
  [null, inDays(9), false],
  [inDays(9), null, false],
  [inDays(9), inDays(9), false],
  [inDays(9), inDays(10), true],
  [inDays(-90), TODAY, true],
  [inDays(-90), inDays(-1), false],
])('from %s to %s is a contract to check: %s', (signOn, signOff, checked) => {
  expect(contractOf({ ...CONTRACT, signOn, signOff }, TODAY) !== null).toBe(checked);
});

test.each([
  ['the same contract', '2027-03-01', TODAY, ['1']],
  ['a later sign-on', '2027-08-30', TODAY, ['1']],
  ['an extension, on the first sign-off day', '2027-03-01', '2027-08-31', ['1']],
  ['an extension, after that day', '2027-03-01', '2027-09-01', []],
  ['the next contract', '2027-08-31', TODAY, []],
])('what was not needed until 31 August is, for %s, left out or checked again', (_, signOn, today, notNeeded) => {
  const plan = {
    ...CONTRACT,
    signOn,
    signOff: '2028-01-31',
    notNeeded: ['1'],
    waivers: { 1: {} },
    notNeededUntil: '2027-08-31',
  };
  const contract = contractOf(plan, today);
  expect([contract.notNeeded, Object.keys(contract.waivers)]).toEqual([notNeeded, notNeeded]);
});

test("leaving one thing out of the next contract does not bring back the last one's waivers", () => {
  const plan = { ...CONTRACT, waivers: { ecdis: {} }, notNeeded: ['1'], notNeededUntil: '2027-01-31' };
  const changed = { ...plan, ...needing(contractOf(plan, TODAY), { key: '2' }, false) };
  const { waivers, notNeeded } = contractOf(changed, TODAY);
  expect([waivers, notNeeded]).toEqual([{}, ['2']]);
});

describe('the verdict with no rank chosen', () => {
  const valid = held('valid');
  const short = held('short', { expiryDate: '2027-05-01' });
  const draft = held('draft', { verification: 'draft' });

  test.each([
    ['no-rank', [valid], [], 0, 0],
    ['not-ready', [valid, draft], [], 0, 1],
    ['not-ready', [valid, short, draft], [], 1, 1],
    ['no-rank', [valid, short, draft], ['short', 'draft'], 0, 0],
    ['nothing-to-check', [], [], 0, 0],
    ['nothing-to-check', [short], ['short'], 0, 0],
  ])('case %# is %s', (kind, documents, notNeeded, toRenew, notVerified) => {
    expect(verdictOf(check(documents, { notNeeded }))).toMatchObject({
      kind,
      required: null,
      toRenew,
      notVerified,
      notNeeded: notNeeded.length,
    });
  });

  test('a longer contract never improves it', () => {
    const days = (min, max) => fc.integer({ min, max });
    const onFile = fc.record({
      expiryDate: fc.option(days(-30, 900).map(inDays)),
      verification: fc.constantFrom('verified', 'verified', 'verified', 'waiting'),
      margin: fc.constantFrom(...MARGIN_MONTHS),
    });
    const rank = ({ kind }) => ['no-rank', 'not-ready'].indexOf(kind);
    const cases = [
      fc.array(onFile, { minLength: 1, maxLength: 4 }),
      days(0, 90),
      days(1, 335),
      days(0, 90),
      days(0, 335),
    ];
    fc.assert(
      fc.property(...cases, (all, start, length, earlier, later) => {
        const documents = all.map((latest, index) => held(String(index), latest));
        const marginMonths = Object.fromEntries(all.map(({ margin }, index) => [index, margin]));
        const verdict = (from, to) =>
          verdictOf(check(documents, { marginMonths, signOn: inDays(from), signOff: inDays(to) }));
        const shorter = verdict(start, start + length);
        const longer = verdict(start - earlier, start + length + later);
        expect(rank(longer)).toBeGreaterThanOrEqual(rank(shorter));
        expect(longer.toRenew).toBeGreaterThanOrEqual(shorter.toRenew);
      }),
    );
  });
});

describe('advice', () => {
  const form = (action) => ({ kind: 'form', action, route: ROUTES[action]('11') });
  const advice = (document, signOn, renewalWindow = 14) =>
    adviceFor(dossier(document, { renewalWindow }), signOn, TODAY);

  test.each([
    ['a Monday sign-on', '2027-03-01', '2027-08-01', '2027-02-09'],
    ['a Friday sign-on', '2027-03-05', '2027-08-01', '2027-02-15'],
    ['a Saturday sign-on', '2027-03-06', '2027-08-01', '2027-02-16'],
    ['a Sunday sign-on', '2027-03-07', '2027-08-01', '2027-02-16'],
    ['business days over 29 February', '2028-03-01', '2028-08-01', '2028-02-10'],
    ['an expiry that comes first by a day', '2027-03-01', '2027-03-10', '2027-02-08'],
    ['an expiry that comes second by a day', '2027-03-01', '2027-03-12', '2027-02-09'],
    ['30 days back to 29 February', '2028-06-01', '2028-03-30', '2028-02-29'],
    ['a date that is today', '2027-06-01', inDays(30), TODAY],
    ['a date that was yesterday', '2027-06-01', inDays(29), null],
    ['a sign-on within 14 business days', '2027-01-14', '2027-08-01', null],
  ])('%s sets the submit-by date', (_, signOn, expiry, submitBy) => {
    expect(advice(until(expiry), signOn).submitBy).toBe(submitBy);
  });

  test.each([
    [{ verification: 'draft' }, 'none', 14, form('edit')],
    [{ verification: 'waiting' }, version(), 14, { kind: 'wait' }],
    [{ verification: 'rejected' }, 'none', 14, form('createAgain')],
    [{ verification: 'rejected' }, version(), 14, form('renew')],
    [{ verification: 'On hold' }, 'none', 14, { kind: 'askOffice' }],
    [{ expiryDate: inDays(13) }, 'none', 14, form('renew')],
    [{ expiryDate: inDays(50) }, 'none', 14, { kind: 'opensTooLate', on: inDays(37) }],
    [{ expiryDate: inDays(50) }, 'none', 30, { kind: 'opens', on: inDays(20) }],
    [{ expiryDate: '2027-05-10' }, 'none', 90, { kind: 'opens', on: '2027-02-09' }],
    [{ expiryDate: '2027-05-11' }, 'none', 90, { kind: 'opensTooLate', on: '2027-02-10' }],
  ])('next step %#, for %j', (latest, earlier, window, step) => {
    expect(advice(certificate(latest, earlier), CONTRACT.signOn, window).step).toEqual(step);
  });
});

describe('renewal windows', () => {
  test.each([
    [14, 13],
    [30, 30],
    [90, 90],
    [180, 180],
  ])('a window of %i opens with %i days left', (window, daysLeft) => {
    expect(actionsFor(until(inDays(daysLeft)), TODAY, window)).toMatchObject({ renew: true, renewalOpensOn: null });
    expect(actionsFor(until(inDays(daysLeft + 1)), TODAY, window)).toMatchObject({
      renew: false,
      renewalOpensOn: inDays(1),
    });
  });

  test.each([{ expiryStatus: 'permanent' }, { verification: 'waiting' }, { verification: 'draft' }])(
    'the widest window does not offer renewal for %j',
    (latest) => {
      const document = standingOf(crewDocument({ expiryDate: inDays(20), ...latest }), TODAY, TODAY);
      expect(actionsFor(document, TODAY, 180).renew).toBe(false);
    },
  );
});

test('the axis holds today, the contract and the margin in order, and stops at its ends', () => {
  const { placeOf } = axisFor(CONTRACT, 6, TODAY);
  const places = ['2001-01-01', TODAY, CONTRACT.signOn, CONTRACT.signOff, '2028-02-29', '2099-01-01'].map(placeOf);
  expect(places).toEqual([...new Set(places)].toSorted((a, b) => a - b));
  expect([places[0], places.at(-1)]).toEqual([0, 100]);
});

test.each([
  ['2027-03-31', 0, ['2026-12', '2027-01', '2027-02', '2027-03', '2027-04', '2027-05']],
  ['2027-08-31', 6, ['2027-01', '2027-04', '2027-07', '2027-10', '2028-01', '2028-04']],
  ['2032-08-31', 0, ['2027-01', '2028-01', '2029-01', '2030-01', '2031-01', '2032-01']],
])('to a sign-off on %s with a margin of %i, the axis names %j', (signOff, margin, months) => {
  expect(axisFor({ ...CONTRACT, signOff }, margin, TODAY).ticks).toEqual(months.map((month) => `${month}-01`));
});

test.each([
  [31, []],
  [30, ['Passport', 'Waiting']],
  [-5, ['Passport', 'Waiting']],
])('with sign-on in %i days, it is time to keep %j offline', (days, ids) => {
  const required = [
    held('Passport'),
    held('Expired', { expiryDate: inDays(-1) }),
    held('Waiting', { verification: 'waiting' }),
    { ...held('Kept'), kept: [held('Kept').latest.id] },
  ];
  expect(filesToKeep(required, inDays(days), TODAY)).toEqual(ids);
});
