import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serviceOf } from '@/lib/sea-service/counting';
import { describeDays, describeService } from '@/lib/sea-service/describe-service';
import { overlapOf } from '@/lib/sea-service/overlaps';
import { totalsOf } from '@/lib/sea-service/totals';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';
import { voyage } from '../harness/sea-service';

const counted = (spans) => {
  const service = serviceOf(spans.map((span) => voyage(...span.split(' '))));
  return `${describeService(service, en)}, ${describeDays(service, en)}`;
};

test.each([
  ['no voyage', [], '0 days, 0 days'],
  ['one day', ['2026-01-03 2026-01-03'], '1 day, 1 day'],
  ['to the day before the same date', ['2026-01-03 2026-02-02'], '1 month, 31 days'],
  ['months and odd days', ['2026-01-03 2026-03-05'], '2 months 3 days, 62 days'],
  ['February', ['2026-02-01 2026-02-28'], '1 month, 28 days'],
  ['a leap February but its last day', ['2024-02-01 2024-02-28'], '28 days, 28 days'],
  ['a leap February', ['2024-02-01 2024-02-29'], '1 month, 29 days'],
  ['from a 31st, short of the end of February', ['2026-01-31 2026-02-27'], '28 days, 28 days'],
  ['from a 31st to the end of February', ['2026-01-31 2026-02-28'], '1 month, 29 days'],
  ['from a 31st, past February', ['2026-01-31 2026-03-30'], '2 months, 59 days'],
  ['a year from a leap day', ['2024-02-29 2025-02-28'], '12 months, 366 days'],
  ['odd days that add up', ['2025-01-01 2025-01-20', '2025-06-01 2025-07-15'], '2 months 5 days, 65 days'],
  ['an overlap', ['2026-01-01 2026-03-15', '2026-03-01 2026-04-30'], '4 months, 120 days'],
  ['one inside another', ['2026-01-01 2026-06-30', '2026-02-01 2026-02-10'], '6 months, 181 days'],
  ['a change of ships within a day', ['2026-01-01 2026-01-10', '2026-01-10 2026-01-20'], '20 days, 20 days'],
])('%s', (_, spans, expected) => {
  expect(counted(spans)).toBe(expected);
});

test('days after today are not service yet', () => {
  const voyages = [voyage('2026-12-01', '2027-06-30'), voyage('2027-08-01', '2027-09-01', { rank: 'master' })];
  const service = { months: 0, days: 26, totalDays: 26 };
  expect(totalsOf(voyages, TODAY)).toMatchObject({ overall: service, byRank: [{ rank: 'secondOfficer', service }] });
});

test('spellings of one rank or ship type share a total, the latest first and no type last', () => {
  const { byRank, byShipType } = totalsOf(
    [
      voyage('2026-05-01', '2026-05-10', { rank: '2/O' }),
      voyage('2026-04-01', '2026-04-10', { rank: 'Mualim II', shipType: 'Bulk carrier' }),
      voyage('2026-03-01', '2026-03-10', { rank: 'Pumpman', shipType: 'BULK CARRIER' }),
      voyage('2026-02-01', '2026-02-10', { rank: 'pumpman', shipType: 'Tanker minyak' }),
      voyage('2026-01-01', '2026-01-10', { shipType: 'oilTanker' }),
    ],
    TODAY,
  );
  expect(byRank.map(({ rank, service }) => `${rank} ${service.totalDays}`)).toEqual(['secondOfficer 30', 'Pumpman 20']);
  expect(byShipType.map(({ shipType, service }) => `${shipType} ${service.totalDays}`)).toEqual([
    'Bulk carrier 20',
    'oilTanker 20',
    'null 10',
  ]);
});

describe('against a model that lists every day', () => {
  const CALENDAR = Array.from({ length: 1300 }, (_, day) =>
    new Date(Date.UTC(2023, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const daysOf = ({ signOn, signOff }) => CALENDAR.filter((day) => day >= signOn && day <= signOff);
  const anyVoyage = fc
    .tuple(fc.nat(899), fc.nat(400), fc.constantFrom('master', 'cook'), fc.uuid())
    .map(([start, length, rank, id]) => voyage(CALENDAR[start], CALENDAR[start + length], { rank, id }));
  const anyVoyages = fc.array(anyVoyage, { maxLength: 6 });

  /** Walks the days, and closes a month whenever the next day has reached the starting date in a later month. */
  function walk(days) {
    const monthOf = (day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
    let [months, odd] = [0, 0];
    for (const day of days) {
      const next = new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
      const ahead = monthOf(next) - monthOf(days[0]) - months;
      [months, odd] =
        ahead > 1 || (ahead === 1 && next.slice(8) >= days[0].slice(8)) ? [months + 1, 0] : [months, odd + 1];
    }
    return months * 30 + odd;
  }

  test('plain days are the distinct days up to today, overall and by rank', () => {
    fc.assert(
      fc.property(anyVoyages, fc.constantFrom(...CALENDAR), (voyages, today) => {
        const distinct = (some) => new Set(some.flatMap(daysOf).filter((day) => day <= today)).size;
        const { overall, byRank } = totalsOf(voyages, today);
        expect(overall.totalDays).toBe(distinct(voyages));
        for (const { rank, service } of byRank)
          expect(service.totalDays).toBe(distinct(voyages.filter((one) => one.rank === rank)));
      }),
    );
  });

  test('months and days are those of each stay on board, in any order and with doubles', () => {
    fc.assert(
      fc.property(anyVoyages, (voyages) => {
        const stays = [];
        for (const day of [...new Set(voyages.flatMap(daysOf))].sort()) {
          if (voyages.some(({ signOn, signOff }) => signOn < day && day <= signOff)) stays.at(-1).push(day);
          else stays.push([day]);
        }
        const expected = stays.reduce((sum, stay) => sum + walk(stay), 0);
        expect(serviceOf(voyages)).toMatchObject({ months: Math.floor(expected / 30), days: expected % 30 });
        expect(serviceOf([...voyages.toReversed(), ...voyages])).toEqual(serviceOf(voyages));
      }),
    );
  });

  test('an overlap is the days that two voyages share', () => {
    fc.assert(
      fc.property(anyVoyage, anyVoyage, (one, other) => {
        const shared = new Set(daysOf(one));
        const second = { ...other, id: 'other' };
        expect(overlapOf(one, [one, second])?.days ?? 0).toBe(daysOf(other).filter((day) => shared.has(day)).length);
      }),
    );
  });
});
