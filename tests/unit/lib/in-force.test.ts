import { expect, test } from 'vitest';
import { carryOver, versionInForce, withHistory } from '@/lib/documents/in-force';
import { crewDocument, version } from '../harness/documents';

const numbered = (number, verification) => version({ id: `1${number}`, version: number, verification });
const [first, second] = [numbered(1, 'verified'), numbered(2, 'verified')];
const renewal = numbered(3, 'waiting');

test.each([
  ['a verified latest version', crewDocument(second), second],
  ['the version behind a renewal', crewDocument(renewal, first), first],
  ['nothing, when never verified', crewDocument(renewal), null],
  ['nothing, when unconfirmed', crewDocument(renewal, 'unconfirmed'), null],
])('in force is %s', (_, document, inForce) => {
  expect(versionInForce(document)).toEqual(inForce);
});

test.each([
  ['a verified row needs no history', second, undefined, 'none', true],
  ['a first version needs no history', numbered(1, 'draft'), undefined, 'none', true],
  ['nor does a new status with nothing behind it', numbered(3, 'rejected'), crewDocument(renewal), 'none', true],
  ['an unseen renewal is unconfirmed', renewal, undefined, 'unconfirmed', false],
  ['a new renewal keeps the version last seen verified', renewal, crewDocument(second), second, false],
  ['an unchanged row keeps what its history said', renewal, crewDocument(renewal, first), first, true],
  ['a new status asks again', numbered(3, 'rejected'), crewDocument(renewal, first), first, false],
  [
    'a withdrawn verification does not stand behind itself',
    renewal,
    crewDocument(numbered(3, 'verified')),
    'unconfirmed',
    false,
  ],
])('%s', (_, latest, previous, earlier, historyChecked) => {
  expect(carryOver({ id: '1', latest }, previous)).toEqual({ id: '1', latest, earlier, historyChecked });
});

test.each([
  ['the highest verified version, in any order', 'unconfirmed', [first, renewal, second], second],
  ['the version before a rejected one', 'unconfirmed', [renewal, numbered(2, 'rejected'), first], first],
  ['none, if none was verified', 'unconfirmed', [renewal, numbered(2, 'rejected')], 'none'],
  ['none, if there is no older version', 'unconfirmed', [renewal], 'none'],
  ['the last seen verified, if it has no statuses', second, [numbered(3, null), numbered(2, null)], second],
  ['the last seen verified, if its statuses are unknown', second, [renewal, numbered(2, 'Superseded')], second],
  ['the last seen verified, if it is empty', second, [], second],
  ['no date, if it has no statuses and none was seen', 'unconfirmed', [numbered(2, null)], 'unconfirmed'],
  ['no date, if it is empty and none was seen', 'unconfirmed', [], 'unconfirmed'],
])('a history gives %s', (_, before, versions, earlier) => {
  const document = { ...crewDocument(renewal, before), historyChecked: false };
  expect(withHistory(document, versions)).toMatchObject({ earlier, historyChecked: true });
});
