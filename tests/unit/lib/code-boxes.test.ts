import { expect, test } from 'vitest';
import { afterKey, afterText, completesCode, NO_DIGITS } from '@/lib/input/code-boxes';

const [BACK, LEFT, RIGHT] = ['Backspace', 'ArrowLeft', 'ArrowRight'];

function boxesAfter(keys) {
  const press = (edit, key) => afterKey(edit, key) ?? afterText(edit, key);
  const { digits } = keys.reduce(press, { digits: NO_DIGITS, box: 0 });
  return digits.map((digit) => digit || '_').join('');
}

test.each([
  ['the next digit goes where one was deleted', [...'807', BACK, ...'6524'], '806524'],
  ['each Backspace takes one digit', [...'80752', BACK, BACK, BACK], '80____'],
  ['so it does from a whole code', [...'807524', BACK, BACK], '8075__'],
  ['deleting in the middle moves no later digit', [...'80752', LEFT, LEFT, LEFT, BACK], '80_52_'],
  ['nor does deleting the first', [...'807', LEFT, LEFT, LEFT, 'Delete'], '_07___'],
  ['nor does cutting', [...'807', LEFT, LEFT, ''], '8_7___'],
  ['a digit stays in the box that it was typed in', [RIGHT, RIGHT, '7'], '__7___'],
  ['Backspace held down empties every box', [...'806524', ...Array(20).fill(BACK), '1'], '1_____'],
  ['a letter or a space changes nothing', [...'80x6 5', LEFT, 'x'], '8065__'],
  ['digits that come together fill a box each', ['８０６ ５２４'], '806524'],
  ['the last digit of a whole code can be corrected', [...'806524', RIGHT, '9'], '806529'],
  ['typing over the first digit of a whole code starts afresh', [...'806524', ...Array(5).fill(LEFT), '8'], '8_____'],
])('%s', (_, keys, boxes) => {
  expect(boxesAfter(keys)).toBe(boxes);
});

test.each([
  ['80652_', '806524', true],
  ['80_524', '806524', true],
  ['807124', '806124', false],
  ['8065__', '80652_', false],
])('going from %s to %s sends the code: %s', (before, after, sends) => {
  const boxes = (shown) => [...shown].map((digit) => digit.replace('_', ''));
  expect(completesCode(boxes(before), boxes(after))).toBe(sends);
});
