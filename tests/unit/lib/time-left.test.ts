import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysBetween, plusDays, plusMonths } from '@/lib/dates/calendar-date';
import { periodBetween } from '@/lib/dates/period';
import { describeTimeLeft } from '@/lib/documents/describe-time-left';
import { describeInForce } from '@/lib/dossier/describe-status';
import { en } from '@/lib/texts/catalogue';
import { indonesian } from '@/lib/texts/indonesian';
import { inDays, standing, version } from '../harness/documents';

test.each([
  ['2026-12-26', 'Last day today', 'Hari ini terakhir'],
  ['2026-12-27', '1 day left', 'Sisa 1 hari'],
  ['2027-03-26', '90 days left', 'Sisa 90 hari'],
  ['2027-03-27', '3 months left', 'Sisa 3 bulan'],
  ['2027-12-25', '11 months left', 'Sisa 11 bulan'],
  ['2028-12-25', '23 months left', 'Sisa 23 bulan'],
  ['2028-12-26', '2 years left', 'Sisa 2 tahun'],
  ['2034-03-12', '7 years left', 'Sisa 7 tahun'],
  ['9999-12-31', '7,973 years left', 'Sisa 7.973 tahun'],
  ['2026-12-25', '1 day ago', '1 hari lalu'],
  ['2026-06-01', '6 months ago', '6 bulan lalu'],
  ['2020-01-01', '6 years ago', '6 tahun lalu'],
])('on 26 December 2026, an expiry of %s reads "%s"', (expiry, ...expected) => {
  const daysLeft = daysBetween('2026-12-26', expiry);
  expect([en, indonesian].map((t) => describeTimeLeft(expiry, daysLeft, t))).toEqual(expected);
});

test('a period is never longer than the time there is, nor more than one of its units shorter', () => {
  const plus = { day: plusDays, month: plusMonths, year: (date, years) => plusMonths(date, 12 * years) };
  fc.assert(
    fc.property(fc.nat(1461), fc.oneof(fc.nat(800), fc.nat(20_000)), (start, days) => {
      const from = plusDays('2026-01-01', start);
      const to = plusDays(from, days);
      const { count, unit } = periodBetween(from, to);
      return plus[unit](from, count) <= to && to <= plus[unit](from, count + 1);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['a verified document', standing({ expiryDate: inDays(5) }), null],
  ['a rejected first version', standing({ verification: 'rejected' }), null],
  [
    'a renewal',
    standing({ verification: 'rejected' }, version({ expiryDate: inDays(7) })),
    'In force until 02 January 2027 · 7 days left',
  ],
  [
    'a late renewal',
    standing({ verification: 'draft' }, version({ expiryDate: inDays(-2) })),
    'Verified version expired 24 December 2026 · 2 days ago',
  ],
  ['an unknown history', standing({ verification: 'draft', pending: true }, 'unconfirmed'), null],
])('what is in force behind %s is said only where there is one', (_, document, text) => {
  expect(describeInForce(document, en)).toBe(text);
});
