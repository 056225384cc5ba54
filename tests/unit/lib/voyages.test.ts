import { expect, test } from 'vitest';
import { addVoyages, saveVoyage, voyages } from '@/lib/sea-service/stored';
import { hasValidImo, MOST_VOYAGES } from '@/lib/sea-service/voyage';
import { knownDetails, readVoyage, valuesOf } from '@/lib/sea-service/voyage-form';
import { en } from '@/lib/texts/catalogue';
import { indonesian } from '@/lib/texts/indonesian';
import { TODAY } from '../harness/clock';
import { voyage } from '../harness/sea-service';
import { signIn, startWorker } from '../harness/worker';

const DETAILS = {
  shipType: 'oilTanker',
  flag: 'Panama',
  imo: '9074729',
  grossTonnage: 29990.5,
  enginePower: '9,480 kW',
  company: 'PT Samudra Contoh',
};
const FULL = voyage('2025-01-03', '2025-09-05', DETAILS);
const read = (typed, others = []) =>
  readVoyage({ ...valuesOf(FULL, en), ...typed }, { id: 'new', voyages: others, today: TODAY, t: en });

test.each([en, indonesian])('a voyage that is opened and saved in $language stays as it was', (t) => {
  expect(readVoyage(valuesOf(FULL, t), { id: FULL.id, voyages: [FULL], today: TODAY, t }).voyage).toEqual(FULL);
});

test.each([
  ['rank', '2/O', 'secondOfficer'],
  ['rank', ' Pumpman ', 'Pumpman'],
  ['shipType', 'Bulk carrier', 'Bulk carrier'],
  ['imo', 'IMO No. 9074 729', '9074729'],
  ['signOn', '3/1/98', '1998-01-03'],
  ['signOff', '03/01/2025', '2025-01-03'],
  ['grossTonnage', '29.990', 29990],
  ['grossTonnage', '29,990 GT', 29990],
  ['grossTonnage', '499,5', 499.5],
  ['company', '  ', null],
])('%s typed as "%s" is saved as %s', (field, text, expected) => {
  expect(read({ [field]: text }).voyage[field]).toBe(expected);
});

test.each([
  ['ship', ' ', "Enter the ship's name"],
  ['signOn', '31/02/2025', '1 to 28 only'],
  ['signOff', '02/01/2025', 'cannot be before sign-on'],
  ['grossTonnage', '0', 'Type a number'],
  ['grossTonnage', '45000 DWT', 'Type a number'],
])('%s typed as "%s" is refused', (field, text, problem) => {
  expect(read({ [field]: text })).toMatchObject({
    voyage: null,
    problems: { [field]: expect.stringContaining(problem) },
  });
});

test.each([
  ['imo', '9074728', 'check digit'],
  ['imo', '907472', 'seven digits'],
  ['enginePower', '9480', 'Add the unit'],
  ['signOff', '10/10/2025', 'Overlaps MV Lain by 10 days'],
  ['signOff', '03/09/2026', 'Check the years'],
  ['signOff', '27/12/2026', 'do not count as service yet'],
])('%s typed as "%s" is pointed out, and can be saved', (field, text, warning) => {
  const reading = read({ [field]: text }, [voyage('2025-10-01', '2025-11-01', { ship: 'MV Lain' })]);
  expect(reading).toMatchObject({ voyage: { id: 'new' }, warnings: { [field]: expect.stringContaining(warning) } });
});

test('only one last digit completes an IMO number', () => {
  expect([...'0123456789'].filter((digit) => hasValidImo({ imo: `907472${digit}` }))).toEqual(['9']);
});

test('a known ship gives the details of its latest voyage that has any', () => {
  const list = [voyage('2020-01-01', '2020-02-01', { flag: 'Liberia' }), FULL, voyage('2026-01-01', '2026-02-01')];
  expect(knownDetails('m.t. SINAR FAJAR', list)).toEqual(DETAILS);
  expect(knownDetails('Sinar Fajar II', list)).toBeNull();
});

test('doubles are skipped, and nothing is stored past the limit', async () => {
  await startWorker();
  const owner = await signIn();
  const double = { ...FULL, id: 'double', ship: 'Sinar Fajar' };
  expect(await addVoyages(owner, [FULL, double])).toEqual({ kind: 'added', added: [FULL] });
  expect(await saveVoyage(owner, double)).toBe('double');

  const more = Array.from({ length: MOST_VOYAGES }, (_, index) => ({ ...FULL, id: `${index}`, ship: `Ship ${index}` }));
  expect(await addVoyages(owner, more)).toEqual({ kind: 'too-many', room: MOST_VOYAGES - 1 });
  await addVoyages(owner, more.slice(1));
  expect(await saveVoyage(owner, more[0])).toBe('too-many');
  expect(await saveVoyage(owner, { ...FULL, flag: 'Indonesia' })).toBe('saved');
  expect(Object.keys(await voyages(owner).read())).toHaveLength(MOST_VOYAGES);
});
