import { expect, test } from 'vitest';
import { dateWarning, usualExpiries } from '@/lib/form/date-advice';
import { en } from '@/lib/texts/catalogue';

test.each([
  ['issuedDate', '2026-03-15', null],
  ['issuedDate', '2026-03-16', en.form.date.issuedInFuture],
  ['issuedDate', '1946-03-15', null],
  ['issuedDate', '1946-03-14', 'This date is over 80 years ago. Check the year.'],
  ['expiryDate', '2026-03-15', null],
  ['expiryDate', '2026-03-14', en.form.date.expiryInPast],
  ['expiryDate', '2046-03-15', null],
  ['expiryDate', '3031-03-15', 'This date is over 20 years ahead. Check the year.'],
] as const)('on 15 March, %s %s warns: %s', (name, date, warning) => {
  expect(dateWarning(name, date, { today: '2026-03-15', renewal: null, t: en })).toBe(warning);
});

test.each([
  ['2026-06-30', '2026-06-29', en.form.date.expiryNotExtended('30 June 2026')],
  ['2026-06-30', '2026-06-30', en.form.date.expiryNotExtended('30 June 2026')],
  ['2026-06-30', '2026-07-01', null],
  ['2026-01-31', '2026-01-30', en.form.date.expiryInPast],
])('on 15 March, renewing what is in force until %s with the expiry %s warns: %s', (inForceUntil, date, warning) => {
  expect(dateWarning('expiryDate', date, { today: '2026-03-15', renewal: { inForceUntil }, t: en })).toBe(warning);
});

test('years counted from 29 February never roll into March', () => {
  expect(usualExpiries('2024-02-29').map(({ date }) => date)).toEqual([
    '2025-02-28',
    '2026-02-28',
    '2029-02-28',
    '2034-02-28',
  ]);
});
