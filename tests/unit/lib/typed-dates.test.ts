import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '@/lib/texts/catalogue';
import { parseDate } from '@/lib/typing/date';
import { TODAY } from '../harness/clock';

const read = (typed, century = 'nearest') => parseDate(typed, century, TODAY, en);
const words = en.form.date;

test.each([
  '15/03/2031',
  '15-3-31',
  '15.03.2031',
  '2031-03-15',
  '15 March 2031',
  '15 MAR 2031',
  '15 Maret 2031',
  'March 15, 2031',
  '15th Mar. 2031',
  '15MAR31',
  ' 15\u00a0March\u200b 2031 ',
  '15–03–2031',
])('"%s" is 15 March 2031', (typed) => {
  expect(read(typed)).toEqual({ value: '2031-03-15' });
});

test.each([
  ['17 Agt 2026', 'past', '2026-08-17'],
  ['01/02/2031', 'nearest', '2031-02-01'],
  ['26/12/26', 'past', '2026-12-26'],
  ['27/12/26', 'past', '1926-12-27'],
  ['1/1/70', 'past', '1970-01-01'],
  ['1/1/70', 'nearest', '2070-01-01'],
  ['1/1/99', 'nearest', '1999-01-01'],
])('"%s", read towards the %s year, is %s', (typed, century, value) => {
  expect(read(typed, century)).toEqual({ value });
});

test.each([
  ['31/02/2031', words.noSuchDay('February 2031', 28)],
  ['0/02/2032', words.noSuchDay('February 2032', 29)],
  ['03/15/2031', words.noSuchMonth(15)],
  ['15 Marsh 2031', words.unknownMonth('marsh')],
  ['15/03/0031', words.tooEarly(1900)],
  ['15/03/203', words.unreadable],
  ['March 2031', words.unreadable],
  ['15/03', words.unreadable],
])('"%s" gets the message: %s', (typed, problem) => {
  expect(read(typed)).toEqual({ problem });
});

test('a date is taken exactly as typed, or refused if there is no such day', () => {
  fc.assert(
    fc.property(fc.nat(33), fc.nat(14), fc.integer({ min: 1900, max: 2100 }), (day, month, year) => {
      const date = new Date(Date.UTC(year, month - 1, day));
      const exists = date.getUTCDate() === day && date.getUTCMonth() === month - 1;
      expect(read(`${day}/${month}/${year}`).value).toBe(exists ? date.toISOString().slice(0, 10) : undefined);
    }),
  );
});

test('any text gives a date or a message', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^\d{1,4}[/ -]\w{1,3}[/ -]\d{1,4}$/)),
      (typed) => {
        const { value, problem } = read(typed);
        expect(value ?? problem).toMatch(value ? /^\d{4}-\d\d-\d\d$/ : /[a-z]/);
      },
    ),
  );
});
