import { describe, expect, test } from 'vitest';
import { badgeFor } from '@/lib/documents/badge';
import { countsOf, standingOf } from '@/lib/documents/standing';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';
import { crewDocument, inDays, standing, version } from '../harness/documents';

const YESTERDAY = inDays(-1);
const counts = (expired, twoWeeks, oneMonth, active) => ({ expired, twoWeeks, oneMonth, active });

test.each([
  [-1, 'expired'],
  [0, 'twoWeeks'],
  [13, 'twoWeeks'],
  [14, 'oneMonth'],
  [29, 'oneMonth'],
  [30, 'active'],
])('with %i days left a document is %s', (daysLeft, validity) => {
  expect(standing({ expiryDate: inDays(daysLeft) })).toMatchObject({ daysLeft, validity });
});

test.each([
  [
    "the server's status on the day of the fetch",
    TODAY,
    { expiryStatus: 'active', expiryDate: inDays(29) },
    'none',
    'active',
  ],
  ['its date on later days', YESTERDAY, { expiryStatus: 'active', expiryDate: inDays(29) }, 'none', 'oneMonth'],
  ['its date when the status is unknown', TODAY, { expiryStatus: 'Void', expiryDate: inDays(3) }, 'none', 'twoWeeks'],
  ['Permanent on any day', YESTERDAY, { expiryStatus: 'permanent', expiryDate: null }, 'none', 'permanent'],
  [
    'Permanent despite a stray date',
    YESTERDAY,
    { expiryStatus: 'permanent', expiryDate: '1970-01-01' },
    'none',
    'permanent',
  ],
  ['no old status without a date', YESTERDAY, { expiryStatus: 'active', expiryDate: null }, 'none', 'unconfirmed'],
  [
    'the date of the version behind a renewal',
    TODAY,
    { verification: 'waiting', expiryStatus: 'active' },
    version({ expiryDate: YESTERDAY, expiryStatus: 'active' }),
    'expired',
  ],
  ['nothing when never verified', TODAY, { verification: 'draft', expiryStatus: 'active' }, 'none', 'unverified'],
  ['nothing when the history is unknown', TODAY, { verification: 'draft' }, 'unconfirmed', 'unconfirmed'],
])('a document goes by %s', (_, fetchedOn, latest, earlier, validity) => {
  expect(standingOf(crewDocument(latest, earlier), fetchedOn, TODAY).validity).toBe(validity);
});

test("a permanent version's stray date is never counted, in front or behind a newer version", () => {
  const permanent = { expiryStatus: 'permanent', expiryDate: '1970-01-01' };
  for (const document of [crewDocument(permanent), crewDocument({ verification: 'waiting' }, version(permanent))]) {
    expect(standingOf(document, TODAY, TODAY)).toMatchObject({ validity: 'permanent', daysLeft: null });
  }
});

describe('the cards', () => {
  const documents = [
    crewDocument({ expiryDate: null, expiryStatus: 'permanent' }),
    crewDocument({ verification: 'waiting' }, version({ expiryDate: inDays(2) })),
    crewDocument({ verification: 'draft' }),
    crewDocument({ verification: 'draft' }, 'unconfirmed'),
    { ...crewDocument(), latest: null },
  ];
  const serverCounts = counts(2, 0, 0, 4);

  test("show the server's count, or ours if higher, on the day of the fetch", () => {
    expect(countsOf({ documents, serverCounts, fetchedOn: TODAY }, TODAY)).toEqual(counts(2, 1, 0, 4));
  });

  test('count only what is in force on later days', () => {
    expect(countsOf({ documents, serverCounts, fetchedOn: YESTERDAY }, TODAY)).toEqual(counts(0, 1, 0, 1));
  });
});

test.each([
  [{ counts: counts(1, 2, 3, 9) }, '6', '#c92a2a', 'Expired: 1\nLess than 2 Weeks: 2\nLess than 1 Month: 3'],
  [{ counts: counts(0, 2, 3, 9) }, '5', '#fd7e14', 'Less than 2 Weeks: 2\nLess than 1 Month: 3'],
  [{ counts: counts(0, 0, 3, 9) }, '3', '#ffd43b', 'Less than 1 Month: 3'],
  [{ counts: counts(0, 0, 0, 9) }, '', '#6b7280', en.documents.nothingDue],
  [{ counts: counts(0, 0, 3, 9), toDo: 1 }, '3', '#ffd43b', 'Less than 1 Month: 3\nTo do: 1'],
  [{ counts: counts(0, 0, 0, 2), toDo: 4 }, '•', '#175b96', 'To do: 4'],
  [{ counts: null, toDo: 1 }, '•', '#175b96', `${en.app.name}\nTo do: 1`],
  [{ counts: null }, '', '#6b7280', en.app.name],
  ['session-expired', '!', '#6b7280', 'Session expired. Please log in again.'],
  ['signed-out', '', '#6b7280', en.app.name],
])('the badge for %j reads "%s"', (state, text, color, tooltip) => {
  expect(badgeFor(state, en)).toMatchObject({ text, color, title: expect.stringContaining(tooltip) });
});
