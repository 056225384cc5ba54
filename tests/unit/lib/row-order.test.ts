import { expect, test } from 'vitest';
import { mostUrgentFirst } from '@/lib/documents/urgency';
import { inDraggedOrder, withShownOrder } from '@/lib/table/row-order';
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
    [...order],
  ).map(({ id }) => id);
  expect(ids).toEqual([...shown]);
});

test('dragging in a filtered list leaves the hidden rows in place', () => {
  expect(withShownOrder([...'abcde'], [...'eac'])).toEqual([...'ebadc']);
});
