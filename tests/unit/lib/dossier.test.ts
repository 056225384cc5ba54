import { describe, expect, test } from 'vitest';
import { countsOf, expiryToSortBy, standingsOf } from '@/lib/documents/standing';
import { mostUrgentFirst } from '@/lib/documents/urgency';
import { currentVersion, expiryToRenewBy } from '@/lib/dossier/current-version';
import { canKeep } from '@/lib/dossier/dossier';
import { ownWorkAt } from '@/lib/dossier/own-work';
import { withBroughtBack, withCreatedAgain, withPutAway } from '@/lib/dossier/put-away';
import { BLANK_VALUES } from '@/lib/form/form-values';
import { describeRefusal } from '@/lib/form/refusal';
import { addressOf } from '@/lib/form/saved-form';
import { adviceFor } from '@/lib/readiness/next-step';
import { verdictOf } from '@/lib/readiness/verdict';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';
import { crewDocument, dossier, inDays, standing, version } from '../harness/documents';
import { check } from '../harness/readiness';
import { attention, checking, itemIn, SCAN, SUBMIT, save, savedForm, sent, serverForm, waiting } from '../harness/work';

const EXPIRING = standing({ expiryDate: inDays(5) });
const DRAFT = standing({ verification: 'draft' });
const REJECTED = standing({ verification: 'rejected' });
const IN_FORCE = version({ id: '10', number: 'OLD-1', expiryDate: inDays(8) });
const REJECTED_RENEWAL = standing({ verification: 'rejected', version: 2, expiryDate: '2031-03-15' }, IN_FORCE);
const queued = (work, state = waiting()) => itemIn(state, { work });

describe('work in the outbox', () => {
  test.each([
    ['a renewal', EXPIRING, queued(save({ mode: 'renew' }))],
    ['a renewal in doubt', EXPIRING, queued(save({ mode: 'renew' }), checking())],
    ['a renewal that the list does not show yet', EXPIRING, queued(save({ mode: 'renew' }), sent())],
    ['a refused edit', DRAFT, queued(save({ mode: 'edit' }), attention('refused'))],
    ['a submit', DRAFT, queued(SUBMIT)],
    ['a Create again', REJECTED, queued(save({ source: serverForm(), name: 'Renamed since' }))],
    ['a new document of the rejected kind', REJECTED, queued(save())],
  ])('%s takes the place of the next step', (_, document, item) => {
    expect(dossier(document).next).not.toBeNull();
    const withItem = dossier(document, { items: [item] });
    expect(withItem).toMatchObject({ queued: item, next: null });
    expect(adviceFor(withItem, inDays(30), TODAY).step).toEqual({ kind: 'queued', item });
  });

  test.each([
    ['another version', queued(save({ mode: 'renew', source: serverForm({ versionId: '99' }) }))],
    ['a second document of the same kind', queued(save())],
    ['something that has arrived twice', queued(save({ mode: 'renew' }), attention('doubled'))],
  ])('on %s does not', (_, item) => {
    expect(dossier(EXPIRING, { items: [item] })).toMatchObject({ queued: null, next: { action: 'renew' } });
  });
});

test("a draft knows of its own unsaved edit, and of no other's", () => {
  const [own, other] = ['11', '12'].map((versionId) =>
    addressOf(savedForm({ id: versionId, mode: 'edit', source: serverForm({ versionId }) })),
  );
  expect(dossier(DRAFT, { forms: [other, own] }).unsavedEdit).toBe(own);
  expect(dossier(DRAFT, { forms: [other] }).unsavedEdit).toBeNull();
});

test.each([
  [undefined, [], true],
  ['10', ['10'], false],
  ['9', [], true],
])('behind a rejected renewal, a copy of version %s opens %j with no link', (versionId, kept, keepable) => {
  const document = dossier(REJECTED_RENEWAL, { kept: { 1: versionId && { versionId, file: SCAN } } });
  expect([document.kept, canKeep(document)]).toEqual([kept, keepable]);
});

describe('a rejected first version', () => {
  const rejected = { ...crewDocument({ verification: 'rejected', expiryDate: inDays(3) }), id: '9' };
  const again = (latest, changes) => ({ ...crewDocument({ id: '12', ...latest }), id: '10', ...changes });
  const snapshotOf = (...documents) => ({ documents, fetchedOn: inDays(-1) });

  test.each([
    ['verified', again(), 'replaced'],
    ['waiting', again({ verification: 'waiting' }), 'replaced'],
    ['of another kind', again({}, { name: 'Visa' }), 'unverified'],
    ['from another issuer', again({ issuer: 'Liberia' }), 'unverified'],
    ['of another category', again({}, { category: 'Other' }), 'unverified'],
    ['older than itself', again({}, { id: '8' }), 'unverified'],
  ])('is judged rightly beside a document that is %s', (_, other, validity) => {
    expect(standingsOf(snapshotOf(rejected, other), TODAY)[0].validity).toBe(validity);
  });

  test("still needs the user while another issuer's waits to be sent", () => {
    const items = [queued({ ...save(), issuer: 'Liberia' })];
    expect(dossier(REJECTED, { items })).toMatchObject({ queued: null, next: { action: 'createAgain' } });
  });

  test('is replaced by its own Create again, whether or not it is put away', () => {
    const noted = withCreatedAgain({}, REJECTED);
    const away = withPutAway(noted, REJECTED);
    const seen = [noted, away, withBroughtBack(away, REJECTED)].map((putAway) => dossier(REJECTED, { putAway }));
    expect(seen).toMatchObject([false, true, false].map((putAway) => ({ validity: 'replaced', putAway })));
    expect(dossier(standing({ id: '99', verification: 'rejected' }), { putAway: noted }).validity).toBe('unverified');
  });

  test('once replaced offers nothing, sorts last and counts nowhere', () => {
    const name = 'Birth Certificate';
    const snapshot = snapshotOf(
      { ...rejected, name },
      again({ expiryDate: null, expiryStatus: 'permanent' }, { name }),
    );
    const documents = standingsOf(snapshot, TODAY);
    expect(dossier(documents[0]).links).toEqual([]);
    expect(mostUrgentFirst(documents).map(({ id }) => id)).toEqual(['10', '9']);
    expect(expiryToSortBy(documents[0])).toBeNull();
    expect(countsOf(snapshot, TODAY)).toEqual({ active: 1, oneMonth: 0, twoWeeks: 0, expired: 0 });
    expect(verdictOf(check(documents.map((one) => dossier(one))))).toMatchObject({ kind: 'no-rank', inOrder: 1 });
  });

  test('is not what a rejected renewal is: its certificate still runs out', () => {
    const renewal = { ...rejected, earlier: IN_FORCE };
    expect(standingsOf(snapshotOf(renewal, again()), TODAY)[0].validity).toBe('twoWeeks');
  });
});

test.each([
  ['a rejected renewal', REJECTED_RENEWAL, inDays(8)],
  ['a first draft', DRAFT, inDays(400)],
  ['a permanent document with a stray date', standing({ expiryStatus: 'permanent' }), null],
  ['a renewal with nothing confirmed behind it', standing({ verification: 'waiting' }, 'unconfirmed'), null],
])('%s is sorted by, and must be renewed by, the right date', (_, document, date) => {
  const { expiryDate, expiryStatus } = document.latest;
  const source = serverForm({ status: expiryStatus, values: { expiryDate } });
  expect([expiryToSortBy(document), expiryToRenewBy(source, document)]).toEqual([date, date]);
});

test('a renewal starts from the certificate in force, and an edit from the draft', () => {
  const source = serverForm({ verification: 'rejected' });
  expect(currentVersion('renew', source, REJECTED_RENEWAL)).toEqual({ ...IN_FORCE, expiryStatus: 'twoWeeks' });
  expect(currentVersion('edit', source, REJECTED_RENEWAL)).toMatchObject({ id: '11', version: 2, number: 'A-1' });
});

describe("a form's route", () => {
  const visa = savedForm({ id: 'visa' });
  const edit = savedForm({ id: 'edit', mode: 'edit' });
  const item = queued(save({ mode: 'edit' }));
  const at = (mode, versionId, formId = null) => ({ mode, versionId, formId });
  const IN_THE_WAY = { kind: 'in-the-way', itemId: item.id };

  test.each([
    ['Create Document to an unfinished form', at('create', null), [visa], [], { kind: 'unfinished', form: visa }],
    ['Create again past a form of another document', at('create', '11'), [visa], [], null],
    ['Edit to the work that is waiting', at('edit', '11'), [], [item], IN_THE_WAY],
    ['Edit to it, and not to an older form', at('edit', '11'), [edit], [item], IN_THE_WAY],
    ['Continue to that older form', at('edit', '11', 'edit'), [edit], [item], { kind: 'unfinished', form: edit }],
    [
      "an item's Edit to its form",
      at('edit', '11', item.id),
      [],
      [item],
      { kind: 'queued-form', form: item.work.form },
    ],
    [
      "an item's Edit to its card while in doubt",
      at('edit', '11', item.id),
      [],
      [{ ...item, state: checking() }],
      IN_THE_WAY,
    ],
  ])('leads from %s', (_, route, forms, items, expected) => {
    expect(ownWorkAt(route, forms, items)).toEqual(expected);
  });
});

test('a refusal is told until its cause is changed', () => {
  const entries = { ...BLANK_VALUES, number: 'A-1' };
  const refusal = { failure: { kind: 'invalid', fields: { number: 'Taken.' } }, entries };
  expect(describeRefusal(refusal, { ...entries, confirmed: true }, en)).toBe('Taken.');
  expect(describeRefusal(refusal, { ...entries, number: 'A-2' }, en)).toBeNull();
  expect(describeRefusal({ failure: { kind: 'refused', message: 'No.' }, entries }, entries, en)).toBe('No.');
});
