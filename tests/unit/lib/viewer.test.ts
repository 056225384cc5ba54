import { expect, test } from 'vitest';
import { standingOf } from '@/lib/documents/standing';
import { describePaper } from '@/lib/dossier/describe-paper';
import { papersOf, versionToView } from '@/lib/dossier/version-to-view';
import { describeKeeping } from '@/lib/offline/describe-keeping';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';
import { crewDocument, dossier, inDays, standing, version } from '../harness/documents';
import { itemIn, SCAN, save, waiting } from '../harness/work';

const IN_FORCE = version({ id: '10' });
const queued = (state, mode) => ({ items: [itemIn(state, { work: save({ mode, file: SCAN }) })] });
const inWords = (document) => papersOf(document).map((paper) => describePaper(paper, document, en));

test.each([
  [{ expiryDate: inDays(5) }, true, 'Valid until', '5 days left'],
  [{ expiryDate: inDays(0) }, true, 'Valid until', 'Last day today'],
  [{ expiryDate: inDays(-1) }, false, 'Expiry date', 'Expired'],
  [{ expiryDate: inDays(0), expiryStatus: 'expired' }, false, 'Expiry date', 'Expired'],
  [{ expiryDate: inDays(-1), expiryStatus: 'twoWeeks' }, false, 'Expiry date', 'Expired'],
  [{ expiryStatus: 'permanent' }, true, undefined, 'Permanent'],
  [{ expiryDate: null }, false, undefined, 'Validity unconfirmed'],
  [{ verification: 'waiting' }, false, 'Expiry date', 'Waiting for verification'],
  [{ verification: 'rejected' }, false, 'Expiry date', 'Rejected'],
  [{ verification: null }, false, 'Expiry date', 'Validity unconfirmed'],
])('a version with %j is valid: %s', (latest, ...expected) => {
  const [{ isValid, expiry, badge }] = inWords(dossier(standingOf(crewDocument(latest), TODAY, TODAY)));
  expect([isValid, expiry?.label, badge.text]).toEqual(expected);
});

test('a scheduled renewal is listed above the version in force, which is shown first', () => {
  const document = dossier(standing(), queued({ step: 'held', until: '2027-03-01' }, 'renew'));
  expect(inWords(document).map(({ standing }) => standing)).toEqual(['Scheduled for 01 March 2027', 'In force']);
  const shown = (askedId) => versionToView(papersOf(document), document.inForce, askedId).version.id;
  expect([null, 'unsent:form'].map(shown)).toEqual(['11', 'unsent:form']);
});

test('an unsent edit with a file of its own stands in for the draft', () => {
  const document = dossier(standing({ verification: 'draft' }, IN_FORCE), queued(waiting(), 'edit'));
  expect(papersOf(document).map(({ version }) => version.id)).toEqual(['unsent:form', '10']);
  expect(versionToView(papersOf(document), document.inForce, '11').version.id).toBe('unsent:form');
});

const keeping = (changes) => ({ queue: ['1', '2'], done: 1, receivedBytes: 0, failure: null, skipped: [], ...changes });

test.each([
  [0, null, 'All 25 open with no link', null],
  [24, null, '1 of 25 opens with no link', 'fetch'],
  [2, keeping(), 'Fetching 2 of 3', 'cancel'],
  [2, keeping({ failure: { kind: 'rate-limited' } }), 'Fetching 2 of 3', 'cancel'],
  [2, keeping({ failure: { kind: 'unreachable' } }), '2 could not be fetched', 'explain'],
  [0, keeping({ failure: { kind: 'unreachable' } }), 'All 25 open with no link', null],
])('with %i missing and %j the line reads "%s"', (missing, state, text, action) => {
  expect(describeKeeping(25, missing, state, en)).toMatchObject({ text, action });
});
