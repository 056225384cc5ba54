import { expect, test } from 'vitest';
import { stepsAfterImport } from '@/lib/import/next-steps';

const NOTHING_SET = { rank: null, reminders: { isChosen: false, areOn: false }, shared: false };

test.each([
  ['nothing is set', {}, ['rank', 'reminders']],
  ['the rank is chosen', { rank: 'master' }, ['reminders']],
  ['reminders were turned down', { reminders: { isChosen: true, areOn: false } }, ['rank']],
  ['the policy has turned reminders on', { reminders: { isChosen: false, areOn: true } }, ['rank']],
  ['the computer is shared', { shared: true }, ['rank']],
  ['both are set', { rank: 'master', reminders: { isChosen: true, areOn: true } }, []],
])('the steps after a first import, when %s', (_, setup, steps) => {
  expect(stepsAfterImport({ ...NOTHING_SET, ...setup })).toEqual(steps);
});
