import { addMonths } from 'date-fns';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readDate } from '@/entrypoints/background/api/wire-values';
import { daysBetween, IN_UTC, localDate, plusDays, plusMonths, utcDate } from '@/lib/dates/calendar-date';
import { DAY, HOUR } from '@/lib/dates/durations';
import { formatDate } from '@/lib/dates/format-date';
import { parseDate } from '@/lib/input/date';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';

const dateOfDay = (day) => new Date(day * DAY).toISOString().slice(0, 10);
const days = fc.integer({ min: -25_000, max: 45_000 });

describe.each([
  ['Pacific/Honolulu', '2026-02-28'],
  ['UTC', '2026-02-28'],
  ['Asia/Jakarta', '2026-03-01'],
  ['Pacific/Kiritimati', '2026-03-01'],
  ['Europe/London', '2026-02-28'],
  ['America/Santiago', '2026-02-28'],
])('in %s', (zone, dateAt17Utc) => {
  beforeEach(() => {
    vi.stubEnv('TZ', zone);
  });

  test("today is the date on the user's clock", () => {
    expect(localDate(Date.parse('2026-02-28T17:00Z'))).toBe(dateAt17Utc);
  });

  test.each([
    ["London's clocks go forward", '2026-03-28', '2026-03-29', '2026-03-30', '29 March 2026'],
    ["London's clocks go back", '2026-10-24', '2026-10-25', '2026-10-26', '25 October 2026'],
    ['Santiago skips midnight', '2026-09-05', '2026-09-06', '2026-09-07', '06 September 2026'],
    ['Kiritimati skipped a day', '1994-12-30', '1994-12-31', '1995-01-01', '31 December 1994'],
  ])('days count as usual when %s', (_, before, day, after, words) => {
    expect([plusDays(before, 1), plusDays(before, 2)]).toEqual([day, after]);
    expect([daysBetween(before, day), daysBetween(after, before)]).toEqual([1, -2]);
    expect(formatDate(day, en)).toBe(words);
  });

  test('adding months stops at the end of a shorter month', () => {
    expect([plusMonths('2027-01-31', 1), plusMonths('2028-02-29', 12)]).toEqual(['2027-02-28', '2029-02-28']);
  });

  test('any two dates are the right number of days apart', () => {
    fc.assert(
      fc.property(days, days, (from, to) => {
        expect(daysBetween(dateOfDay(from), dateOfDay(to))).toBe(to - from);
        expect(plusDays(dateOfDay(from), to - from)).toBe(dateOfDay(to));
      }),
    );
  });

  test("the server's midnight is received, shown and sent back as the same date", () => {
    fc.assert(
      fc.property(days, fc.integer({ min: -11, max: 12 }), (day, serverOffset) => {
        const received = readDate(new Date(day * DAY - serverOffset * HOUR).toISOString());
        expect(parseDate(formatDate(received, en), 'nearest', TODAY, en)).toEqual({ value: dateOfDay(day) });
      }),
    );
  });
});

test('months are added and taken away as date-fns does it', () => {
  fc.assert(
    fc.property(days.map(dateOfDay), fc.integer({ min: -130, max: 130 }), (date, months) => {
      expect(plusMonths(date, months)).toBe(utcDate(addMonths(date, months, IN_UTC)));
    }),
    { numRuns: 2000 },
  );
});

test('counting on from the year 9999 stops at its last day', () => {
  expect([plusDays('9999-12-31', 1), plusMonths('9999-06-30', 12)]).toEqual(['9999-12-31', '9999-12-31']);
});
