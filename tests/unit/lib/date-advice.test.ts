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
] as const)('on 15 March, %s %s warns: %s', (name, date, warning) => {
  expect(dateWarning(name, date, '2026-03-15', en)).toBe(warning);
});

test('years counted from 29 February never roll into March', () => {
  expect(usualExpiries('2024-02-29').map(({ date }) => date)).toEqual([
    '2025-02-28',
    '2026-02-28',
    '2029-02-28',
    '2034-02-28',
  ]);
});
