import { expect, test } from 'vitest';
import { describeNotes, describeOutcome } from '@/lib/sea-service/describe-revalidation';
import { countsTowards, needOf } from '@/lib/sea-service/qualifying';
import { revalidationsOf } from '@/lib/sea-service/revalidation';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';
import { standing } from '../harness/documents';
import { voyage } from '../harness/sea-service';

const DECK = 'Certificate of Competency ANT III';
const PLAIN = 'Certificate of Competency';
const ENGINE = 'Ahli Teknika Tingkat II';
const ETO = 'Electro-technical Officer Certificate';
const BOCT = 'Basic Oil and Chemical Tanker (BOCT)';
const AOT = 'Advanced Oil Tanker (AOT)';
const GAS = 'Advanced Liquefied Gas Tanker';

const certificate = (name, expiryDate = '2027-12-31', changes = {}) => ({
  ...standing({ expiryDate, ...changes }),
  name,
});
const judged = (documents, voyages, planned = []) => revalidationsOf(documents, { voyages, planned }, TODAY);

test.each([
  [DECK, 'master', null, 'yes'],
  [DECK, '3/O', null, 'yes'],
  [DECK, 'Mualim I', null, 'yes'],
  [DECK, 'Masinis II', null, 'no'],
  [DECK, 'Junior Engineer', null, 'no'],
  [DECK, 'ableSeaman', null, 'no'],
  [DECK, 'Deck Cadet', null, 'no'],
  [DECK, 'Trainee Master', null, 'no'],
  [DECK, 'Quartermaster', null, 'no'],
  [DECK, 'Junior Officer', null, 'rank'],
  [DECK, null, null, 'rank'],
  [ENGINE, 'Masinis I', null, 'yes'],
  [ENGINE, 'C/E', null, 'yes'],
  [ENGINE, 'Junior Engineer', null, 'rank'],
  [ENGINE, 'electroTechnicalOfficer', null, 'no'],
  [ENGINE, 'Chief Cook', null, 'no'],
  [ETO, 'ETO', null, 'yes'],
  [ETO, 'Electrician', null, 'rank'],
  [PLAIN, 'master', null, 'department'],
  [PLAIN, 'oiler', null, 'no'],
  [BOCT, 'Pumpman', 'chemicalTanker', 'yes'],
  [BOCT, 'master', 'Oil/Chemical Tanker', 'yes'],
  [BOCT, 'cook', 'oilTanker', 'rank'],
  [BOCT, 'cadet', 'oilTanker', 'rank'],
  [BOCT, 'master', 'LPG Tanker', 'no'],
  [BOCT, 'master', 'Bulk carrier', 'no'],
  [BOCT, 'master', 'offshoreVessel', 'no'],
  [BOCT, 'master', 'Tanker', 'shipType'],
  [BOCT, 'master', null, 'shipType'],
  [AOT, 'chiefEngineer', 'VLCC', 'yes'],
  [AOT, 'master', 'chemicalTanker', 'no'],
  [AOT, 'ableSeaman', 'oilTanker', 'no'],
  [AOT, 'cadet', null, 'no'],
  [AOT, 'master', 'Oil/Chemical Tanker', 'shipType'],
  [AOT, 'master', 'Oil barge', 'shipType'],
  [AOT, 'master', 'Oil field supply vessel', 'shipType'],
  [AOT, 'master', 'Oil Recovery Vessel', 'shipType'],
  [AOT, 'master', 'Forest Products Carrier', 'shipType'],
  [AOT, 'master', 'Tanker minyak sawit', 'shipType'],
  [AOT, 'master', 'Crude Oil Carrier', 'yes'],
  [AOT, 'master', 'MR Product Tanker', 'yes'],
  [GAS, 'master', 'Gas platform', 'shipType'],
  [GAS, 'master', 'Kapal LPG', 'yes'],
  [GAS, 'master', 'gasCarrier', 'yes'],
  [GAS, 'master', 'oilTanker', 'no'],
])('towards %s, %s on %s counts: %s', (name, rank, shipType, expected) => {
  expect(countsTowards(needOf(name), { rank, shipType })).toBe(expected);
});

test.each([
  ['twelve months from the first day of the five years', [['2023-01-01', '2023-12-31']], [], 'Enough service'],
  ['the same, a day earlier', [['2022-12-31', '2023-12-30']], [], 'Enough service'],
  ['the same, two days earlier', [['2022-12-30', '2023-12-29']], [], '1 day lacking'],
  ['service that counts today and is too old by then', [['2022-01-01', '2023-03-31']], [], '9 months lacking'],
  [
    'one voyage entered twice',
    [
      ['2025-01-01', '2025-06-30'],
      ['2025-01-01', '2025-06-30'],
    ],
    [],
    '6 months lacking',
  ],
  [
    'a plan that makes up the rest',
    [['2025-01-01', '2025-06-30']],
    [['2027-01-01', '2027-06-30']],
    'Enough only with your planned service',
  ],
  [
    'three planned months in the last six',
    [['2025-01-01', '2025-01-31']],
    [['2027-07-01', '2027-09-30']],
    'Enough only with your planned service',
  ],
  [
    'a plan that runs past the expiry',
    [['2025-01-01', '2025-01-31']],
    [['2027-11-01', '2028-09-30']],
    '1 month lacking after your planned service',
  ],
  [
    'a plan that is too short',
    [['2025-01-01', '2025-06-30']],
    [['2027-01-01', '2027-02-15']],
    '4 months 15 days lacking after your planned service',
  ],
  ['a voyage that has not ended', [['2026-06-01', '2027-05-31']], [], 'Enough only with your planned service'],
  [
    'a rank that does not tell',
    [['2025-01-01', '2025-12-31', { rank: 'Officer' }]],
    [],
    'Cannot tell whether it is enough',
  ],
  [
    'a plan with no rank',
    [['2025-01-01', '2025-06-30']],
    [['2027-01-01', '2027-06-30', { rank: null }]],
    'Cannot tell whether it is enough',
  ],
  ['years as a cadet', [['2024-01-01', '2025-12-31', { rank: 'cadet' }]], [], '12 months lacking'],
])('a certificate that ends on 31 December 2027, with %s', (_, voyages, planned, expected) => {
  const stints = (list) => list.map((span) => voyage(...span));
  const [revalidation] = judged([certificate(DECK)], stints(voyages), stints(planned));
  expect(describeOutcome(revalidation, en)).toBe(expected);
});

test('three months in the last six suffice, and too few days left are said so', () => {
  const verdict = (signOn) => judged([certificate(DECK, '2027-01-31')], [voyage(signOn, '2026-10-31')])[0].verdict;
  expect(['2026-08-01', '2026-09-01', '2026-10-20'].map(verdict)).toEqual(['enough', 'lacking', 'too-late']);
});

test('a tanker certificate needs three months on such ships, and names what it left out', () => {
  const voyages = [voyage('2025-01-01', '2025-02-28', { shipType: 'oilTanker' }), voyage('2025-06-01', '2025-06-10')];
  const [revalidation] = judged([certificate(AOT)], voyages);
  expect(describeOutcome(revalidation, en)).toBe('1 month lacking');
  expect(describeNotes(revalidation, en)[1]).toMatch(/^Left out: 10 days\. The ship type is missing/);
});

test('a certificate with no department in its name takes the only one that its holder served in', () => {
  const deck = voyage('2025-01-01', '2025-12-31');
  const engine = voyage('2015-01-01', '2015-12-31', { rank: 'thirdEngineer' });
  expect(judged([certificate(PLAIN)], [deck])).toMatchObject([{ need: 'deck', verdict: 'enough' }]);
  expect(judged([certificate(PLAIN)], [deck, engine])).toMatchObject([{ verdict: 'unclear' }]);
  expect(judged([certificate(PLAIN), certificate(DECK)], [deck])[0].verdict).toBe('unclear');
});

test('nothing is said with no voyages, or of a document that is not a certificate in force', () => {
  expect(judged([certificate(DECK)], [], [voyage('2027-01-01', '2027-12-31')])).toEqual([]);
  const others = [
    certificate('Passport'),
    certificate('Endorsement ANT III'),
    certificate(DECK, '2026-12-25'),
    certificate(DECK, '9999-12-31'),
    certificate(DECK, '2027-12-31', { verification: 'waiting' }),
  ];
  expect(judged(others, [voyage('2025-01-01', '2025-12-31')])).toEqual([]);
});
