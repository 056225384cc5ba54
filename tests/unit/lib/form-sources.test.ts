import { describe, expect, test } from 'vitest';
import { formFromRow } from '@/lib/form/form-from-row';
import { addressOf, formToRestore, routeOf } from '@/lib/form/saved-form';
import { ROUTES } from '@/lib/navigation/routes';
import { choiceFinder } from '@/lib/pick-lists/find-choices';
import { row, savedForm, serverForm } from '../harness/work';

const named = (...names) => names.map((name, index) => ({ id: `${index + 1}`, name }));

describe('a form made from a row', () => {
  const passport = (id, categoryId) => ({ id, name: 'Passport', categoryId });
  const ROW = row({ issuer: 'Port Office', place: 'Bahari' });
  const LISTS = {
    categories: named('Travel', 'Other'),
    documentTypes: [passport('5', '1'), passport('6', '2')],
    issuers: named('Clinic', 'Port Office'),
    places: named('Bahari'),
    partial: [],
  };

  test.each([
    ['every unique name', {}, ['1', '5', '2', '1']],
    ['no city of two alike', { places: named('Bahari', 'Bahari') }, ['1', '5', '2', null]],
    ['no city from half a list', { partial: ['places'] }, ['1', '5', '2', null]],
    ['no issuer that is not listed', { issuers: [] }, ['1', '5', null, '1']],
    ['no kind that two categories have', { categories: [] }, [null, null, '2', '1']],
    ['the category of a unique kind', { categories: [], documentTypes: [passport('6', '2')] }, ['2', '6', '2', '1']],
  ])('chooses %s', (_name, lists, expected) => {
    const { categoryId, documentTypeId, issuerId, placeId } = formFromRow(ROW, { ...LISTS, ...lists }).values;
    expect([categoryId, documentTypeId, issuerId, placeId]).toEqual(expected);
  });

  test('carries what the row shows, unconfirmed', () => {
    expect(formFromRow(ROW, LISTS)).toMatchObject({
      versionId: '11',
      values: { number: 'A-1', issuedDate: '2021-03-15', expiryDate: '2031-03-15' },
      names: { issuer: 'Port Office', place: 'Bahari' },
      confirmed: false,
    });
  });

  test('needs a version', () => {
    expect(formFromRow({ ...ROW, latest: null }, LISTS)).toBeUndefined();
  });
});

describe('a saved form', () => {
  const FORMS = [
    savedForm({ id: 'old', savedAt: 1 }),
    savedForm({ id: 'new', savedAt: 2 }),
    savedForm({ id: 'edit', mode: 'edit' }),
    savedForm({ id: 'renew', mode: 'renew', source: serverForm({ versionId: '12' }) }),
  ];

  test.each([
    ['create', null, null, 'new'],
    ['create', null, 'old', 'old'],
    ['create', null, 'gone', undefined],
    ['create', null, 'edit', undefined],
    ['create', '11', null, undefined],
    ['edit', '11', null, 'edit'],
    ['edit', '12', null, undefined],
    ['edit', '12', 'edit', undefined],
    ['renew', '12', 'renew', 'renew'],
  ])('at %s of version %s, asked for as %s, is %s', (mode, versionId, formId, expected) => {
    expect(formToRestore(FORMS, { mode, versionId, formId })?.id).toBe(expected);
  });

  test('has a route that names it', () => {
    expect(routeOf(addressOf(savedForm({ id: 'a&b' })))).toBe(`${ROUTES.create}?form=a%26b`);
    expect(routeOf(addressOf(FORMS[3]))).toBe(`${ROUTES.renew('12')}?form=renew`);
  });
});

describe('finding options', () => {
  const find = choiceFinder(named('Muara Bahari', 'Bahari Barat', 'Bahari', 'São Tomé'));

  test.each([
    ['bahari ', ['Bahari', 'Bahari Barat', 'Muara Bahari']],
    ['barat bah', ['Bahari Barat']],
    ['SAO', ['São Tomé']],
    ['', ['Muara Bahari', 'Bahari Barat', 'Bahari', 'São Tomé']],
    ['.*', []],
  ])('%j gives %j', (search, expected) => {
    expect(find(search).shown.map(({ name }) => name)).toEqual(expected);
  });

  test('shows sixty, the whole name first, and counts the rest', () => {
    const { shown, hidden } = choiceFinder(named(...Array(99).fill('Port Layar'), 'Port'))('port');
    expect([shown.length, shown[0].name, hidden]).toEqual([60, 'Port', 40]);
  });
});

test.each([
  [' BAHARI ', 'Bahari'],
  ['bahari  barat', 'Bahari Barat'],
  ['muara', 'Muara Bahari'],
  ['baha', undefined],
  ['Layar', undefined],
  [' ', undefined],
])('leaving a list with "%s" typed takes: %s', (typed, name) => {
  const choices = ['Muara Bahari', 'Bahari Barat', 'Bahari'].map((name) => ({ id: name, name }));
  expect(choiceFinder(choices)(typed).meant?.name).toBe(name);
});
