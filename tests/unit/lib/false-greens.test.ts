// Where the check cannot tell, it must not assume the best.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { requiredDocuments } from '@/lib/readiness/check';
import { planSchema } from '@/lib/readiness/contract';
import { describeFacts, titleOf } from '@/lib/readiness/describe-finding';
import { describeProgress } from '@/lib/readiness/describe-verdict';
import { parseEmployerList } from '@/lib/readiness/employer-list';
import { GENERAL_GUIDE } from '@/lib/readiness/general-guide';
import { RANKS, SHIP_TYPES } from '@/lib/readiness/job';
import { answering, needing, waiving } from '@/lib/readiness/plan-changes';
import { planFromV1 } from '@/lib/readiness/plan-v1';
import { requirementsFor } from '@/lib/readiness/requirement';
import { typeToAdd } from '@/lib/readiness/type-to-add';
import { ownWordOf, tallyOf, verdictOf } from '@/lib/readiness/verdict';
import { en } from '@/lib/texts/catalogue';
import { DOCUMENT_TYPES } from '../../../server/seed/document-types';
import { inDays, version } from '../harness/documents';
import { CONTRACT, check, documentsFor, findingOf, held, waived } from '../harness/readiness';
import { contractRowsOf, messageOf } from '../harness/todo';
import { itemIn, save, waiting } from '../harness/work';

const MASTER = { rank: 'master', shipType: 'cargoShip' };
const COOK = { rank: 'cook', shipType: 'cargoShip' };
const EXPIRED = { issuedDate: '2021-12-01', expiryDate: inDays(-1) };
const PERMANENT = { issuedDate: '2012-05-01', expiryDate: null, expiryStatus: 'permanent' };

/** A full set for the job, with these in place of a requirement's document or beside them. */
const onFile = (job, changes = {}) => Object.values({ ...documentsFor(job), ...changes }).flat();
const kindOf = (documents, plan, more) => verdictOf(check(documents, plan, more)).kind;
const decided = (plan, decide) => ({ ...plan, ...decide({ ...CONTRACT, ...plan }) });
const listOf = (...requirements) => parseEmployerList(JSON.stringify({ requirements })).list;

test.each(RANKS)('a %s can get ready for every ship with documents from the local catalogue', (rank) => {
  const catalogue = DOCUMENT_TYPES.map(({ name }, id) => ({ id: String(id), name }));
  for (const shipType of SHIP_TYPES) {
    const types = requirementsFor(GENERAL_GUIDE, { rank, shipType }).map((row) => typeToAdd(row, catalogue, rank));
    const documents = types.map(({ name }) => held(name));
    expect(verdictOf(check(documents, { rank, shipType }))).toMatchObject({ kind: 'ready', inOrder: types.length });
  }
});

describe('a grade', () => {
  test.each([
    ['ANT V', [held('ANT V')], 'belowGrade'],
    ['ANT I expired and ANT III valid', [held('ANT I', EXPIRED), held('ANT III')], 'expired'],
  ])('a Master with %s is not in order until the grade is waived', (_, competency, section) => {
    const documents = onFile(MASTER, { competency });
    const finding = findingOf('competency', documents, MASTER);
    expect([finding.section, kindOf(documents, MASTER)]).toEqual([section, 'not-ready']);
    const plan = decided(MASTER, (contract) => waiving(contract, 'competency', finding.lowerGrade));
    expect(verdictOf(check(documents, plan))).toMatchObject({ kind: 'ready', waived: 1 });
    expect(requiredDocuments(check(documents, plan))).toContain(competency.at(-1));
  });

  test('that was waived does not cover a still lower one', () => {
    const plan = waived(['competency'], onFile(MASTER, { competency: held('ANT III', {}, { id: '1' }) }), MASTER);
    expect(kindOf(onFile(MASTER, { competency: held('ANT V', {}, { id: '1' }) }), plan)).toBe('not-ready');
  });

  test.each([
    ['an endorsement', { endorsement: held('Pengukuhan ANT III') }, {}],
    ['a pick', { competency: held('ANT V') }, { picked: { competency: 'ANT V' } }],
    ["the other department's pick", { competency: held('ATT I') }, { picked: { competency: 'ATT I' } }],
  ])('is also checked for %s', (_, changes, plan) => {
    expect(verdictOf(check(onFile(MASTER, changes), { ...MASTER, ...plan }))).toMatchObject({ belowGrade: 1 });
  });

  test.each([
    ['CoC', 'belowGrade'],
    ['ANT', 'belowGrade'],
    ['ANT V', 'valid'],
  ])("under an employer's %s, a Master's ANT V is %s", (document, section) => {
    expect(check([held('ANT V')], MASTER, { list: listOf({ document }) }).findings[0].section).toBe(section);
  });

  test("is checked when an employer's row for every officer finds the certificate by its id", () => {
    const list = listOf({ document: 'CoC', catalogueIds: [1, 5] });
    expect(kindOf([held('ANT V', {}, { typeId: '5' })], MASTER, { list })).toBe('not-ready');
    expect(kindOf([held('ANT I', {}, { typeId: '1' })], MASTER, { list })).toBe('ready');
  });

  test('in the outbox is in hand only if it is high enough', () => {
    const tallyWith = (name) => {
      const items = [itemIn(waiting(), { work: save({ forReview: true, name }) })];
      return tallyOf(findingOf('competency', [held('ANT V')], MASTER, { items }));
    };
    expect(['ANT III', 'ANT I'].map(tallyWith)).toEqual(['belowGrade', 'inHand']);
  });
});

describe('a waiver', () => {
  const documents = onFile(COOK, { passport: held('Passport', { expiryDate: '2027-10-01' }) });
  const plan = waived(['passport'], documents, COOK);

  test('holds for the dates and the shortfall that the user saw', () => {
    expect(kindOf(documents, plan)).toBe('ready');
    expect(findingOf('passport', documents, { ...plan, signOff: '2027-11-01' })).toMatchObject({
      section: 'onBoard',
      hasLapsedWaiver: true,
    });
    expect(kindOf(onFile(COOK, { passport: held('Passport', { expiryDate: '2027-04-01' }) }), plan)).toBe('not-ready');
    expect(kindOf(onFile(COOK, { passport: [] }), plan)).toBe('not-ready');
  });

  test('is not needed once the document is renewed', () => {
    expect(verdictOf(check(onFile(COOK), plan))).toMatchObject({ kind: 'ready', waived: 0 });
  });

  test.each([
    ['has not moved', CONTRACT.signOff, 'ready'],
    ['has moved since', '2027-06-01', 'not-ready'],
  ])('from 1.2.0, for a contract that %s', (_, notNeededUntil, kind) => {
    const stored = {
      ...COOK,
      signOn: CONTRACT.signOn,
      signOff: CONTRACT.signOff,
      waived: ['passport'],
      notNeededUntil,
    };
    expect(kindOf(documents, planSchema.parse(planFromV1(stored)))).toBe(kind);
  });
});

describe('a requirement of its own', () => {
  const OIL = { rank: 'master', shipType: 'oilTanker' };
  const CHEMICAL = { rank: 'master', shipType: 'chemicalTanker' };
  const ABLE = { rank: 'ableSeaman', shipType: 'cargoShip' };
  test.each([
    [OIL, 'advancedOil', [held('AOT', EXPIRED), held('ACT')], 'expired'],
    [CHEMICAL, 'advancedChemical', [held('AOT')], 'missing'],
    [MASTER, 'gmdssEndorsement', [held('GMDSS Endorsement', EXPIRED)], 'expired'],
    [ABLE, 'ableSeafarerDeck', [held('Rating Forming Part of a Navigational Watch'), held('ANT-D')], 'missing'],
    [{ ...ABLE, rank: 'oiler' }, 'ableSeafarerEngine', [held('RFPEW')], 'missing'],
  ])('%j needs %s', (job, key, instead, section) => {
    const documents = onFile(job, { [key]: instead });
    expect([findingOf(key, documents, job).section, kindOf(documents, job)]).toEqual([section, 'not-ready']);
  });

  test.each([OIL, CHEMICAL])('"Tanker" in a list applies to %j', (job) => {
    expect(requirementsFor(listOf({ document: 'BOCT', shipTypes: ['Tanker'] }), job)).toHaveLength(1);
  });

  test('a stored tanker is never ready until the user says which', () => {
    const plan = planSchema.parse(planFromV1({ ...CONTRACT, rank: 'master', shipType: 'tanker' }));
    expect(kindOf(onFile(OIL), plan)).toBe('no-ship-type');
    expect(findingOf('basicOilChemical', [], plan).section).toBe('missing');
  });

  test("an employer's list that never names the electrical ranks does not make them ready with no certificate", () => {
    const job = { rank: 'electroTechnicalOfficer', shipType: 'cargoShip' };
    expect(findingOf('etoCompetency', [], job, { list: listOf({ document: 'BST' }) }).section).toBe('missing');
    const list = listOf({ document: 'BST', ranks: ['Electro-technical Officer'] });
    expect(kindOf([held('BST')], { ...job, rank: 'Electro-technical Officer' }, { list })).toBe('ready');
  });
});

describe('a question', () => {
  test.each(['Flag State Endorsement', 'US C1/D Visa', 'SDSD', 'Fast Rescue Boats'])('is asked once of %s', (name) => {
    const documents = onFile(COOK, { more: held(name, EXPIRED) });
    const finding = findingOf(name, documents, COOK);
    expect([finding.question, kindOf(documents, COOK)]).toEqual([{ kind: 'needed' }, 'not-ready']);
    const answered = (isNeeded) =>
      check(
        documents,
        decided(COOK, (contract) => needing(contract, finding, isNeeded)),
      );
    expect(verdictOf(answered(false))).toMatchObject({ kind: 'ready', toAnswer: 0 });
    expect(verdictOf(answered(true))).toMatchObject({ kind: 'not-ready', toAnswer: 0, toRenew: 1 });
  });

  test.each([
    ['a police clearance', held('SKCK', EXPIRED)],
    ["a tanker's certificate on a cargo ship", held('BOCT', EXPIRED)],
    ['an earlier BST', held('BST', EXPIRED)],
    ['a visa that lasts', held('Visa')],
  ])('is not asked of %s', (_, more) => {
    expect(kindOf(onFile(COOK, { more }), COOK)).toBe('ready');
  });

  test("one flag's endorsement does not stand for another's of the same name", () => {
    const flag = (id, latest) => held('Flag State Endorsement', { issuer: id, ...latest }, { id });
    const documents = onFile(COOK, { more: [flag('Panama', EXPIRED), flag('Liberia')] });
    const plan = decided(COOK, (contract) => needing(contract, findingOf('Panama', documents, COOK), true));
    expect(findingOf('Panama', documents, plan).section).toBe('expired');
    expect(kindOf(documents, { ...COOK, alsoNeeded: [{ name: 'Flag State Endorsement', id: null }] })).toBe(
      'not-ready',
    );
  });

  test('of two endorsements, one expired, is which belongs to the certificate', () => {
    const endorsement = [held('Endorsement', EXPIRED, { id: 'higher' }), held('Endorsement', {}, { id: 'lower' })];
    const documents = onFile(MASTER, { endorsement });
    const { section, question } = findingOf('endorsement', documents, MASTER);
    expect(section).toBe('toAnswer');
    expect(messageOf(documents, MASTER)).toContain(en.readiness.whichEndorsement);
    const plans = question.choices.map(({ answer }) => decided(MASTER, (one) => answering(one, 'endorsement', answer)));
    expect(plans.map((plan) => findingOf('endorsement', documents, plan).section)).toEqual(['valid', 'expired']);
    expect(verdictOf(check(documents, plans[0]))).toMatchObject({ kind: 'ready', confirmed: 1 });
    const promoted = onFile(MASTER, { endorsement, competency: held('ANT I', {}, { id: 'new' }) });
    expect(kindOf(promoted, plans[0])).toBe('not-ready');
  });

  test.each([
    ['basicSafety', held('BST', PERMANENT), 'period'],
    ['seafarerMedical', held('Seafarer Medical', { issuedDate: '2020-01-01', expiryDate: '2030-01-01' }), 'period'],
    ['seafarerMedical', held('Seafarer Medical', { issuedDate: null, expiryDate: '2036-01-01' }), 'period'],
    ['passport', held('Passport', PERMANENT), 'period'],
    ['competency', held('Certificate of Competency'), 'grade'],
    ['competency', held('ANT I / II / III'), 'grade'],
    ['competency', held('CoC ANT I-V'), 'grade'],
    ['endorsement', held('Endorsement Second Mate'), 'grade'],
    ['endorsement', held('CoE II/3'), 'grade'],
    ['endorsement', held('Endorsement', { issuer: 'Panama Maritime Authority' }), 'which'],
    ['endorsement', [held('Endorsement', { issuedDate: '2024-01-01' }), held('Pengukuhan ANT III')], 'which'],
    ['endorsement', held('Endorsement', { issuedDate: '2024-01-01' }), 'which'],
  ])('case %# is asked of a doubtful %s', (key, document, kind) => {
    const documents = onFile(MASTER, { [key]: document });
    const { question } = findingOf(key, documents, MASTER);
    expect([question.kind, kindOf(documents, MASTER)]).toEqual([kind, 'not-ready']);
    const plan = decided(MASTER, (contract) => answering(contract, key, question.answer ?? question.choices[0].answer));
    expect(describeProgress(check(documents, plan), en)).toBe('ready on your word');
    expect(kindOf(documents, { ...plan, signOff: '2027-09-30' })).toBe(kind === 'period' ? 'not-ready' : 'ready');
  });

  test('of a doubtful period comes before the grade can be waived', () => {
    const finding = findingOf('competency', [held('ANT V', PERMANENT)], MASTER);
    expect([finding.question.kind, finding.lowerGrade]).toEqual(['period', undefined]);
  });

  test.each([
    ['a waiting visa that ends on board', { verification: 'waiting', expiryDate: '2027-05-01' }, 'none', 'not-ready'],
    ['a visa with a draft over an unknown history', { verification: 'draft' }, 'unconfirmed', 'not-ready'],
    ['a waiting visa that lasts', { verification: 'waiting' }, 'none', 'ready'],
  ])('goes by what is known of %s', (_, latest, earlier, kind) => {
    expect(kindOf(onFile(COOK, { more: held('US C1/D Visa', latest, { earlier }) }), COOK)).toBe(kind);
  });

  const twoOf = (name, latest) => [held(name, latest, { id: 'lasts' }), held(name, EXPIRED, { id: 'expired' })];
  const choosingFirst = (key, documents, plan) =>
    decided(plan, (contract) => answering(contract, key, findingOf(key, documents, plan).question.choices[0].answer));

  test.each([
    ['shipsCook', twoOf('Sertifikat Lainnya'), { picked: { shipsCook: 'Sertifikat Lainnya' } }],
    ['seamansBook', twoOf('Seaman Book', { issuer: 'Liberian Registry' }), {}],
    ['own:Visa', twoOf('Visa'), { alsoNeeded: [{ name: 'Visa', id: null }] }],
  ])('of which is meant for %s is asked again for the next contract', (key, both, said) => {
    const documents = onFile(COOK, { [key]: both });
    const plan = choosingFirst(key, documents, { ...COOK, ...said });
    expect(kindOf(documents, plan)).toBe('ready');
    expect(kindOf(documents, { ...plan, signOn: '2027-10-01', signOff: '2028-03-01' })).toBe('not-ready');
  });

  test('of which endorsement is asked again when the certificate has a new version', () => {
    const withVersion = (id) =>
      onFile(MASTER, { endorsement: twoOf('Endorsement'), competency: held('ANT I', { id }) });
    const plan = choosingFirst('endorsement', withVersion('1'), MASTER);
    expect(['1', '2'].map((id) => kindOf(withVersion(id), plan))).toEqual(['ready', 'not-ready']);
  });
});

test.each([
  ['competency', 'master', 'Diklat ANT I', 'missing'],
  ['competency', 'master', 'Updating ANT I', 'missing'],
  ['endorsement', 'master', 'Endorsement CoP', 'missing'],
  ['advancedOil', 'master', 'AOT/ACT', 'missing'],
  ['seamansBook', 'cadet', 'Record Book of Training', 'missing'],
  ['competency', 'thirdOfficer', 'Ahli Nautika Tk. III', 'valid'],
  ['competency', 'thirdOfficer', 'ANT-III Operasional', 'valid'],
  ['competency', 'chiefEngineer', 'COC (ANT/ATT)', 'toAnswer'],
  ['endorsement', 'master', 'Pengukuhan Ijazah ANT I', 'valid'],
  ['advancedOil', 'master', 'Advance Oil Tanker (AOTCO)', 'valid'],
  ['ecdis', 'master', 'ECDIS IMO Model Course 1.27', 'valid'],
])('the %s of a %s who holds "%s" is %s', (key, rank, name, section) => {
  expect(findingOf(key, [held(name)], { rank, shipType: 'oilTanker' }).section).toBe(section);
});

test('a list that names every rank of its day for the passport asks it of the electrical ranks too', () => {
  const list = listOf({ document: 'Passport', ranks: RANKS.filter((rank) => !rank.startsWith('electro')) });
  expect(findingOf('passport', [], { ...COOK, rank: 'electroTechnicalRating' }, { list }).section).toBe('missing');
});

test.each([
  ['CoC Master', 'ANT V'],
  ['CoC II/2', 'ANT V'],
  ['CoC Class 1', 'ANT V'],
  ['Survival Craft and Fast Rescue Boats', 'SCRB'],
  ['Endorsement IV/2', 'Certificate of Endorsement'],
  ['Advanced Oil and Chemical Tanker', 'AOT'],
  ['BST Refresher', 'BST'],
  ['Able Seafarer Deck', 'Rating Deck'],
  ['COC & Endorsement', 'Endorsement'],
  ['GMDSS dan Endorsement', 'GMDSS Endorsement'],
  ['ANT I Manajemen', 'ANT I'],
])('an employer\'s "%s" is not met by %s, and is met by itself', (document, other) => {
  const findingWith = (name) => check([held(name)], MASTER, { list: listOf({ document }) }).findings[0];
  expect([other, document].map((name) => findingWith(name).section)).toEqual(['missing', 'valid']);
});

test("a row shows the employer's words, and the document that meets them", () => {
  const [finding] = check([held('Basic Safety Training')], COOK, { list: listOf({ document: 'BST' }) }).findings;
  expect([titleOf(finding, en), describeFacts(finding, en)[0]]).toEqual(['BST', 'Met by Basic Safety Training']);
});

test('a pick is counted in the verdict and the message', () => {
  const [documents, plan] = [onFile(COOK, { shipsCook: [] }), { ...COOK, picked: { shipsCook: 'Passport' } }];
  expect(describeProgress(check(documents, plan), en)).toBe('ready on your word');
  expect(messageOf(documents, plan)).toContain("- Ship's Cook Certificate: Chosen to meet it: Passport.");
});

test.each([
  ['waiting', held('BST', { verification: 'waiting', expiryDate: '2027-06-01' }, { earlier: version(EXPIRED) })],
  [
    'queued',
    held('BST', EXPIRED, {
      items: [
        itemIn(waiting(), { work: save({ mode: 'renew', forReview: true, values: { expiryDate: '2027-06-01' } }) }),
      ],
    }),
  ],
])('a %s renewal that itself ends on board does not settle its row', (_, basicSafety) => {
  const documents = onFile(COOK, { basicSafety });
  expect(verdictOf(check(documents, COOK))).toMatchObject({ toRenew: 1, inHand: 0 });
  expect(messageOf(documents, COOK)).toContain('The new one ends too soon as well, on 01 June 2027.');
});

test("nobody is ready by a list that stands in for the employer's", () => {
  expect(kindOf(onFile(COOK), COOK, { list: { ...GENERAL_GUIDE, isStandIn: true } })).toBe('no-list');
});

test("the message names the certificate that covers another, and a name's direction marks stay out of it", () => {
  const securityAwareness = held('\u202eSDSD', { expiryDate: '2027-05-01' });
  expect(messageOf(onFile(COOK, { securityAwareness }), COOK)).toContain(
    'Still to do:\n- Security Awareness Training (SAT): Ends on board. Covered by SDSD. Valid until 01 May 2027.',
  );
});

describe('for any crew member', () => {
  const EXTRAS = ['Visa', 'SDSD', 'Certificate of Endorsement', 'ANT III', 'ATT III', 'BST', 'AOT', 'SKCK'];
  const days = (min, max) => fc.integer({ min, max });
  // Within two years of issue: correcting a period that is not believable is an answer, and may well help.
  const expiry = fc.oneof({ weight: 12, arbitrary: fc.constant(700) }, days(-30, 700));
  const crew = fc.record({
    job: fc.record({ rank: fc.constantFrom(...RANKS), shipType: fc.constantFrom(...SHIP_TYPES) }),
    expiries: fc.array(expiry, { minLength: 22, maxLength: 22 }),
    extras: fc.subarray(EXTRAS, { maxLength: 2 }),
    toWaive: fc.subarray(['passport', 'competency', 'ecdis', 'basicSafety'], { maxLength: 2 }),
    at: days(0, 21),
  });

  function documentsOf({ job, extras, expiries }, rename = (name) => name) {
    const names = [...Object.values(documentsFor(job)).map(({ name }) => name), ...extras];
    return names.map((name, id) => held(rename(name), { expiryDate: inDays(expiries[id]) }, { id: String(id) }));
  }

  function expectNeverBetter(worsen) {
    const seen = new Set();
    fc.assert(
      fc.property(crew, days(1, 400), (one, amount) => {
        const plan = waived(one.toWaive, documentsOf(one), one.job);
        const before = verdictOf(check(documentsOf(one), plan));
        const worse = verdictOf(check(...worsen(one, plan, amount)));
        seen.add(`${before.kind} ${worse.kind}`);
        expect(worse.inOrder).toBeLessThanOrEqual(before.inOrder);
        if (worse.kind === 'ready') expect(before.kind).toBe('ready');
      }),
    );
    expect([...seen]).toContain('ready not-ready');
  }

  test('shortening an expiry never improves the verdict', () =>
    expectNeverBetter((one, plan, amount) => [
      documentsOf({ ...one, expiries: one.expiries.with(one.at, one.expiries[one.at] - 2 * amount) }),
      plan,
    ]));

  test('lowering a grade never does', () => {
    const lower = (name) => name.replace(/(?<=^A[NT]T )\w+/, (level) => ({ I: 'II', II: 'III', III: 'IV' })[level]);
    expectNeverBetter((one, plan) => [documentsOf(one, lower), plan]);
  });

  test('lengthening the contract never does', () =>
    expectNeverBetter((one, plan, amount) => [documentsOf(one), { ...plan, signOff: inDays(250 + amount) }]));

  test('the message says what the screen says', () => {
    const gaps = fc.constantFrom({}, {}, { rank: null }, { shipType: null }, { picked: { basicSafety: 'Passport' } });
    fc.assert(
      fc.property(crew, gaps, days(0, 40), (one, gap, kept) => {
        const documents = documentsOf(one).slice(0, kept);
        const plan = waived(one.toWaive, documents, { ...one.job, ...gap });
        const result = check(documents, plan);
        const { kind, waived: waivers, picked, confirmed } = verdictOf(result);
        const message = messageOf(documents, plan);
        expect(message.includes('I find nothing missing')).toBe(kind === 'ready' && waivers + picked + confirmed === 0);

        const open = result.findings.filter((row) => !['valid', 'notNeeded'].includes(row.section) || ownWordOf(row));
        expect(message.split('\n').filter((line) => line.startsWith('- '))).toHaveLength(open.length);
        const rows = contractRowsOf(documents, plan);
        for (const finding of open) {
          const { group } = rows.find(({ id }) => id === finding.key);
          const heading = en.office.contract.headings[finding.section] ?? en.office.contract.headings[group];
          const lines = message.split('\n\n').find((part) => part.startsWith(`${heading}:\n`));
          for (const words of [titleOf(finding, en), ...describeFacts(finding, en)]) expect(lines).toContain(words);
        }
      }),
    );
  });
});
