import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { localDate, plusDays, startOfLocalDay } from '@/lib/dates/calendar-date';
import { contractLine } from '@/lib/glance/lines';
import { contractOf, endedContract, planSchema, stageOf } from '@/lib/readiness/contract';
import { describeVerdict } from '@/lib/readiness/describe-check';
import { describeCountdown } from '@/lib/readiness/describe-verdict';
import { adviceFor } from '@/lib/readiness/next-step';
import { choosingMargin, extending } from '@/lib/readiness/plan-changes';
import { planFromV1 } from '@/lib/readiness/plan-v1';
import { planItem } from '@/lib/readiness/stored';
import { closing, mergePlans, nextEntryOf } from '@/lib/readiness/succession';
import { plannedService } from '@/lib/sea-service/planned';
import { signOff, voyageToConfirm } from '@/lib/sea-service/sign-off';
import { addVoyages, voyages } from '@/lib/sea-service/stored';
import { MOST_VOYAGES } from '@/lib/sea-service/voyage';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';
import { inDays } from '../harness/documents';
import { CADETS_DOCUMENTS, CONTRACT, check, findingOf, held } from '../harness/readiness';
import { voyage } from '../harness/sea-service';
import { messageOf } from '../harness/todo';
import { signIn, startWorker } from '../harness/worker';

const JOB = { rank: 'cadet', shipType: 'cargoShip' };
const ON_BOARD = { ...CONTRACT, ...JOB, ship: 'MV Contoh', signOn: inDays(-150), signOff: inDays(100) };
const ENDED = { ...ON_BOARD, signOff: inDays(-3) };
const NEXT = { ...nextEntryOf(ON_BOARD), signOn: inDays(160), signOff: inDays(340) };
const [, ...BESIDES_PASSPORT] = CADETS_DOCUMENTS;
const withPassport = (days) => [held('Paspor', { expiryDate: inDays(days) }), ...BESIDES_PASSPORT];

test.each([
  [1, 90, 'joining'],
  [0, 90, 'joining'],
  [-1, 90, 'onBoard'],
  [-90, 0, 'onBoard'],
  [-90, -1, 'signedOff'],
])('a contract from day %i to day %i is %s', (on, off, stage) => {
  expect(stageOf({ signOn: inDays(on), signOff: inDays(off) }, TODAY)).toBe(stage);
});

test('in every time zone, the stage and the days to go follow the day on the clock', () => {
  const days = fc.integer({ min: 0, max: 400 });
  const hours = fc.integer({ min: 0, max: 22 });
  for (const zone of Intl.supportedValuesOf('timeZone')) {
    vi.stubEnv('TZ', zone);
    const holds = fc.property(days, days, days, hours, (start, length, ahead, hour) => {
      const plan = { ...CONTRACT, signOn: inDays(start), signOff: inDays(start + length + 1) };
      const today = localDate(startOfLocalDay(plusDays(TODAY, ahead * 2)) + hour * 3_600_000);
      const left = start + length + 1 - ahead * 2;
      const stage = ahead * 2 <= start ? 'joining' : left < 0 ? 'signedOff' : 'onBoard';
      expect(stageOf(plan, today)).toBe(stage);
      expect([contractOf(plan, today) === null, endedContract(plan, today) !== null]).toEqual([left < 0, left < 0]);
      if (stage === 'onBoard' && left > 1)
        expect(describeCountdown(plan, today, en)).toBe(`On board, ${left} days to go`);
    });
    fc.assert(holds, { seed: zone.length, numRuns: 4 });
  }
  vi.unstubAllEnvs();
});

describe('on board', () => {
  test.each([
    [CADETS_DOCUMENTS, 'Your documents last until sign-off', '5 of 5 in order'],
    [withPassport(99), '1 document ends before sign-off', '1 ends before then'],
    [withPassport(-1), '1 document ends before sign-off', '1 ends before then'],
    [withPassport(100), 'Some documents need attention', '4 of 5 in order'],
    [BESIDES_PASSPORT, 'Some documents need attention', '4 of 5 in order'],
  ])('the verdict and the line speak of sign-off: %#', (documents, verdict, text) => {
    const checked = check(documents, ON_BOARD);
    expect(describeVerdict(checked, en)).toBe(verdict);
    expect(contractLine(checked, TODAY, en)).toMatchObject({ title: 'On board, 100 days to go', text });
  });

  test('a renewal is due by its own expiry, and not by a sign-on that has passed', () => {
    const [passport] = withPassport(90);
    expect(adviceFor(passport, ON_BOARD.signOn, TODAY).submitBy).toBe(inDays(60));
  });

  test('the message to the office names the ship, and says nothing of joining', () => {
    const text = messageOf(withPassport(50), ON_BOARD);
    expect(text).toMatch(/on board since.*Ship: MV Contoh.*Ends on board.*from on board/s);
    expect(text).not.toMatch(/join|next contract/);
  });

  test('an extension keeps what the voyage does not need', () => {
    const ended = { ...ENDED, notNeeded: ['visa'], notNeededUntil: ENDED.signOff };
    expect(contractOf({ ...ended, ...extending(ended, inDays(30)) }, TODAY).notNeeded).toEqual(['visa']);
  });
});

describe('the next contract', () => {
  const marginIn = (plan) => findingOf('passport', CADETS_DOCUMENTS, plan).held.margin;

  test.each([
    [0, 6],
    [12, 12],
  ])('makes a passport margin of %i months %i', (chosen, carried) => {
    const chosenNow = { ...ON_BOARD, ...choosingMargin(ON_BOARD, 'Paspor', chosen) };
    const fromV1 = planSchema.parse(planFromV1({ ...ON_BOARD, marginMonths: { Paspor: chosen } }));
    const dates = { signOn: NEXT.signOn, signOff: NEXT.signOff };
    for (const plan of [chosenNow, fromV1]) {
      expect([plan, { ...plan, signOff: inDays(130) }].map(marginIn)).toEqual([chosen, chosen]);
      expect([plan, closing(plan, plan)].map((one) => marginIn({ ...one, ...dates }))).toEqual([carried, carried]);
    }
  });

  test('starts with the job, and with nothing that was said of this voyage', () => {
    const said = { waivers: { passport: {} }, answers: { passport: ['yes'] }, notNeeded: ['visa'] };
    expect(nextEntryOf({ ...ON_BOARD, ...said })).toEqual({
      ...CONTRACT,
      ...JOB,
      signOn: null,
      signOff: null,
      marginsChosenFor: {},
    });
  });

  test('is planned service, as the current one is until it is signed off', () => {
    expect(plannedService({ ...ENDED, next: NEXT }, TODAY)).toMatchObject([ENDED, NEXT]);
  });
});

const BLANK = planSchema.parse({});
const BOTH = { ...ON_BOARD, next: NEXT };
test.each([
  ['both contracts to a new computer', BLANK, BOTH, BOTH],
  ['a contract with its own rank', { ...BLANK, rank: 'master' }, ON_BOARD, ON_BOARD],
  ['the next contract to the same current one', ON_BOARD, BOTH, BOTH],
  ['nothing to another contract', CONTRACT, BOTH, CONTRACT],
  ['no contract that was closed', closing(ENDED, ENDED), ENDED, closing(ENDED, ENDED)],
  ['what follows a closed contract', closing(ON_BOARD, ON_BOARD), BOTH, closing(BOTH, BOTH)],
])('a backup adds %s', (_what, here, saved, merged) => {
  expect(mergePlans(here, saved)).toEqual(merged);
});

describe('signing off', () => {
  const stay = (days, changes) => voyage(ENDED.signOn, inDays(days), { ship: 'MV Contoh', ...changes });
  async function withPlan(plan, entered = []) {
    await startWorker();
    const owner = await signIn();
    await planItem(owner).write(plan);
    await addVoyages(owner, entered);
    return { owner, saved: async () => Object.values(await voyages(owner).read()) };
  }

  test('makes one voyage from two windows, and the next contract takes over', async () => {
    const { owner, saved } = await withPlan({ ...ENDED, next: NEXT });
    const outcomes = await Promise.all([-2, -1].map((days) => signOff(owner, ENDED, stay(days))));
    expect(outcomes).toEqual(['saved', 'changed']);
    expect(await saved()).toMatchObject([{ signOff: inDays(-2) }]);
    expect(await planItem(owner).read()).toEqual({ ...NEXT, lastClosed: ENDED.signOn });

    await planItem(owner).write(ENDED);
    await signOff(owner, ENDED, stay(-1, { ship: 'Renamed' }));
    expect(await saved()).toHaveLength(1);
  });

  test('completes a voyage that was entered by hand', async () => {
    const entered = stay(20, { ship: 'CONTOH', flag: 'Panama' });
    const { owner, saved } = await withPlan(ON_BOARD, [entered]);
    await signOff(owner, ON_BOARD, voyageToConfirm(ON_BOARD, [entered], TODAY));
    expect(await saved()).toEqual([{ ...entered, signOff: TODAY }]);
  });

  test('keeps the contract when the record is full', async () => {
    const full = Array.from({ length: MOST_VOYAGES }, (_, index) =>
      stay(-9, { id: `${index}`, ship: `Ship ${index}` }),
    );
    const { owner } = await withPlan(ENDED, full);
    expect(await signOff(owner, ENDED, stay(-2))).toBe('too-many');
    expect(await planItem(owner).read()).toEqual(ENDED);
  });
});
