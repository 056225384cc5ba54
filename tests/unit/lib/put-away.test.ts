import { describe, expect, test } from 'vitest';
import { isListed, withBroughtBack, withPutAway } from '@/lib/dossier/put-away';
import { searchFor } from '@/lib/dossier/search';
import { en } from '@/lib/texts/catalogue';
import { indonesian } from '@/lib/texts/indonesian';
import { filterFor, STATUS_FILTERS } from '@/lib/todo/filter';
import { dossier, inDays, standing, version } from '../harness/documents';
import { itemIn, SUBMIT, waiting } from '../harness/work';

const DRAFT = standing({ verification: 'draft' });
const REJECTED = standing({ verification: 'rejected' });
const REPLACED = { ...REJECTED, validity: 'replaced' };
const renewal = (verification, earlier = version({ id: '10', expiryDate: inDays(8) })) =>
  standing({ verification, version: 2, pending: true }, earlier);
const queued = (work, state = waiting()) => itemIn(state, { work });
const putAway = (document) => dossier(document, { putAway: withPutAway({}, document) });

describe('putting away', () => {
  test.each([
    ['a draft', DRAFT, false, ['put-away']],
    ['a rejected document', REJECTED, false, ['put-away']],
    ['a replaced one', REPLACED, false, ['put-away']],
    ['a rejected renewal', renewal('rejected'), true, ['twoWeeks', 'put-away']],
    ['a renewal with an unknown history', renewal('draft', 'unconfirmed'), true, ['put-away']],
  ])('%s stops it asking, and changes nothing else', (_, document, listed, filters) => {
    const away = putAway(document);
    expect(away).toEqual({ ...dossier(document), putAway: true });
    const passes = (status) => filterFor({ status, only: null, search: '' }, en)({ document: away, work: null });
    expect([isListed(away), STATUS_FILTERS.filter(passes)]).toEqual([listed, filters]);
  });

  test.each([
    ['a new status', REJECTED, []],
    ['a new version', standing({ id: '12', verification: 'draft' }), []],
    ['work in the outbox', DRAFT, [queued(SUBMIT)]],
  ])('a draft ends with %s', (_, document, items) => {
    expect(dossier(document, { items, putAway: withPutAway({}, DRAFT) }).putAway).toBe(false);
  });

  test('twice is undone by bringing back once, which leaves the others away', () => {
    const other = withPutAway({}, { ...REJECTED, id: '2' });
    expect(withBroughtBack(withPutAway(withPutAway(other, DRAFT), DRAFT), DRAFT)).toEqual(other);
  });
});

describe('a search', () => {
  const documents = {
    active: dossier(standing()),
    permanent: dossier(standing({ expiryStatus: 'permanent' })),
    month: dossier(standing({ expiryDate: inDays(20) })),
    rejected: dossier(renewal('rejected')),
    waiting: dossier(standing({ verification: 'waiting', pending: true })),
    odd: dossier({ ...standing({ verification: 'On hold' }), name: 'Advanced Chemical Tanker (ACT)' }),
    away: putAway(DRAFT),
  };

  test.each([
    ['rejected', ['rejected']],
    ['DITOLAK', ['rejected']],
    ['paspor rejec', ['rejected']],
    ['less than 2 weeks', ['rejected']],
    ['di bawah 1 bulan', ['month']],
    ['pending', ['rejected', 'waiting']],
    ['verified', ['active', 'permanent', 'month']],
    ['active', ['active', 'permanent']],
    ['on hold', ['odd']],
    ['put away', ['away']],
    ['act', ['odd']],
  ])('in Indonesian for "%s" finds %j', (query, found) => {
    const isFound = searchFor(query, indonesian);
    expect(Object.keys(documents).filter((key) => isFound(documents[key]))).toEqual(found);
  });
});
