import { expect, test } from 'vitest';
import { mostUrgentFirst } from '@/lib/documents/urgency';
import { inDraggedOrder, withMoved, withPinned } from '@/lib/table/row-order';
import { inDays, standing } from '../harness/documents';

test('the most urgent documents come first', () => {
  const dated = (...days) => days.map((left) => standing({ expiryDate: inDays(left) }));
  const ordered = [
    ...dated(-400, -1, 0, 13, 29),
    standing({ verification: 'draft' }, 'unconfirmed'),
    standing({ verification: 'draft' }),
    ...dated(30, 40_000),
    standing({ expiryDate: null, expiryStatus: 'permanent' }),
  ];
  expect(mostUrgentFirst(ordered.toReversed())).toEqual(ordered);
});

test.each([
  ['abc', '', 'abc'],
  ['abc', 'cab', 'cab'],
  ['abcd', 'cxa', 'bdca'],
])('rows %s dragged as "%s" are shown as %s', (rows, order, shown) => {
  const ids = inDraggedOrder(
    [...rows].map((id) => ({ id })),
    { order: [...order] },
  ).map(({ id }) => id);
  expect(ids).toEqual([...shown]);
});

/** "a1" is row a in group 1. */
const listOf = (text) => text.split(' ').map(([id, group, standing = '-']) => ({ id, group, standing }));
const idsOf = (rows) => rows.map(({ id }) => id).join('');
const ROWS = listOf('a1 b1 c1 d2 e2');

function dragged(id, toPlaceOf, shown = ROWS) {
  return withMoved({ order: [] }, { all: ROWS, shown }, id, toPlaceOf);
}

test.each([
  ['c', 'a', 'cabde'],
  ['a', 'b', 'bacde'],
  ['a', 'e', 'bcade'],
  ['e', 'a', 'abced'],
])('%s dragged to the place of %s stays in its group: %s', (id, toPlaceOf, order) => {
  expect(idsOf(inDraggedOrder(ROWS, dragged(id, toPlaceOf)))).toBe(order);
});

test('dragging in a filtered list leaves the hidden rows in place', () => {
  const shown = ROWS.filter(({ id }) => id !== 'b');
  expect(idsOf(inDraggedOrder(ROWS, dragged('c', 'a', shown)))).toBe('cbade');
});

test.each([
  ['joins the group', 'a1 b1 c1 e1! d2', 'ecabd'],
  ['was in the group, and has expired', 'a1 b1! c1 d2 e2', 'bcade'],
  ['is in a group that was never dragged', 'a1 b1 c1 e2 d2', 'cabed'],
])('a drag does not bury a row that %s', (_, later, order) => {
  expect(idsOf(inDraggedOrder(listOf(later), dragged('c', 'a')))).toBe(order);
});

test('an order stored for the whole list holds within each group', () => {
  expect(idsOf(inDraggedOrder(ROWS, { order: [...'edcba'] }))).toBe('cbaed');
});

test('a pinned row joins the first page in its place', () => {
  const rows = ROWS.map((row) => ({ ...row, pinned: row.id === 'a' || row.id === 'e' }));
  expect(idsOf(withPinned(rows.slice(1, 3), rows))).toBe('abce');
});
