import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '@/lib/dates/durations';
import { arrivalOf, baselineOf } from '@/lib/outbox/arrival';
import { hasChanged, isOutdated } from '@/lib/outbox/conflict';
import { nextUp } from '@/lib/outbox/schedule';
import { NOW } from '../harness/clock';
import {
  attention,
  checking,
  EMPTY_BASELINE,
  itemIn,
  row,
  SCAN,
  SUBMIT,
  save,
  sending,
  serverForm,
  waiting,
} from '../harness/work';

describe('the arrival check', () => {
  const NO_NUMBER = { number: null };
  const renewal = save({ mode: 'renew', values: { number: 'B-2' } });
  const edit = save({ mode: 'edit', values: { number: 'B-2' } });
  const editAndSubmit = { ...edit, forReview: true };
  const another = (latest, name = 'Passport') => row({ id: '12', ...latest }, { id: '2', name });

  test.each([
    ['a new row as sent', 'arrived', save(), [], [row()]],
    ['a trimmed number', 'arrived', save({ values: { number: ' A-1 ' } }), [], [row()]],
    ['no number', 'arrived', save({ values: NO_NUMBER }), [], [row(NO_NUMBER)]],
    ['a twin that was there before', 'absent', save(), [row()], [row()]],
    ['an unrelated new row', 'absent', save(), [], [another({ number: 'Z-9' }, 'Visa')]],
    ['two new rows as sent', { copies: 2 }, save(), [], [row(), another()]],
    ['three new rows as sent', { copies: 3 }, save(), [], [row(), another(), another({ id: '13' })]],
    ['an altered number', 'cannot-tell', save(), [], [row({ number: 'A1' })]],
    ['a shifted date', 'cannot-tell', save(), [], [row({ expiryDate: '2031-03-14' })]],
    ['a renamed kind', 'cannot-tell', save({ values: NO_NUMBER }), [], [another(NO_NUMBER, 'Travel Pass')]],
    ['a new row with no name', 'cannot-tell', save(), [], [another({ number: 'Z-9' }, null)]],
    ['a renewal in place', 'arrived', renewal, [row()], [row({ id: '12', number: 'B-2' })]],
    ['no renewal', 'absent', renewal, [row()], [row()]],
    ['another renewal', 'cannot-tell', renewal, [row()], [row({ id: '12', number: 'C-3' })]],
    ['an edited draft', 'arrived', edit, [row()], [row({ number: 'B-2' })]],
    ['an untouched draft', 'absent', edit, [row()], [row()]],
    ['a draft edited otherwise', 'cannot-tell', edit, [row()], [row({ number: 'C-3' })]],
    ['a draft that is gone', 'cannot-tell', edit, [row()], []],
    ['only a new file', 'cannot-tell', save({ mode: 'edit', file: SCAN }), [row()], [row()]],
    ['only a city of the same name', 'cannot-tell', save({ mode: 'edit', values: { placeId: '9' } }), [row()], [row()]],
    ['edited and submitted', 'arrived', editAndSubmit, [row()], [row({ number: 'B-2', verification: 'waiting' })]],
    ['edited but not submitted', 'cannot-tell', editAndSubmit, [row()], [row({ number: 'B-2' })]],
    ['a submitted draft', 'arrived', SUBMIT, [row()], [row({ verification: 'waiting' })]],
    ['still a draft', 'absent', SUBMIT, [row()], [row()]],
    ['submitted before', 'cannot-tell', SUBMIT, [row({ verification: 'waiting' })], [row({ verification: 'waiting' })]],
  ])('%s: %s', (_name, expected, work, before, after) => {
    expect(arrivalOf(work, baselineOf(work, before), after)).toEqual(expected);
  });
});

describe('a change on the server', () => {
  const byName = { names: { place: 'Bahari' } };
  const byId = (placeId, place) => ({ values: { placeId }, names: { place } });

  test.each([
    ['nothing', false, {}, {}],
    ['the expiry status, which time moves', false, {}, { status: 'expired' }],
    ['the number', true, {}, { values: { number: 'B-2' } }],
    ['a date', true, {}, { values: { expiryDate: null } }],
    ['the verification', true, {}, { verification: 'waiting' }],
    ['a verification that is not given', false, {}, { verification: null }],
    ['a choice known by name only', false, byName, byId('9', 'Bahari')],
    ['a choice of another name', true, byName, byId('9', 'Layar')],
    ['another choice of the same name', true, byId('8', 'Bahari'), byId('9', 'Bahari')],
  ])('%s: %s', (_name, expected, seen, current) => {
    expect(hasChanged(serverForm(seen), serverForm(current))).toBe(expected);
  });

  test.each([
    ['a superseded version', true, false, {}],
    ['a superseded version that the user knows of', false, true, {}],
    ['a further change after the user agreed', true, true, { values: { number: 'B-2' } }],
  ])('%s is asked about: %s', (_name, expected, overridesChange, current) => {
    const item = itemIn(waiting(), { work: save({ mode: 'renew' }), overridesChange });
    expect(isOutdated(item, serverForm(current), EMPTY_BASELINE)).toBe(expected);
  });
});

describe('next up', () => {
  const LATER = NOW + MINUTE;
  const inDoubt = { baseline: EMPTY_BASELINE };
  const visa = { work: save({ name: 'Visa' }) };
  const older = (state, changes = {}) => itemIn(state, { id: 'older', queuedAt: NOW - 1, ...changes });
  const newer = (changes = {}) => itemIn(waiting(), { id: 'newer', ...changes });

  test.each([
    ['the oldest', older(waiting()), newer(), 'older', NOW],
    ['past a refusal', older(attention('refused'), inDoubt), newer(), 'newer', NOW],
    ['past one that backs off', older(waiting(LATER)), newer(), 'newer', NOW],
    ['past a doubt of another kind', older(checking(LATER), inDoubt), newer(visa), 'newer', NOW],
    ['not past a doubt of its kind', older(checking(LATER), inDoubt), newer(), 'older', LATER],
    ['not past it with an earlier send of its own', older(checking(LATER), inDoubt), newer(inDoubt), 'older', LATER],
    ['one of two in doubt', older(waiting(), inDoubt), newer(inDoubt), 'older', NOW],
    [
      'none within a Retry-After',
      older(waiting(LATER, { kind: 'server', retryAt: LATER })),
      newer(visa),
      'older',
      LATER,
    ],
    ['a send that was cut off', older(sending(), inDoubt), newer(), 'older', NOW],
    ['at once if the clock was put back', older(waiting(NOW + 2 * HOUR)), newer(), 'older', NOW],
  ])('is %s', (_name, first, second, id, at) => {
    expect(nextUp([second, first], NOW)).toMatchObject({ item: { id }, at });
  });

  test('is nothing when all wait for the user', () => {
    expect(nextUp([older(attention('changed'))], NOW)).toBeNull();
  });
});
