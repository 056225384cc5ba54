import { describe, expect, test } from 'vitest';
import { captionOf } from '@/lib/export/describe-enclosure';
import { enclosuresOf, preselected } from '@/lib/export/enclosure';
import { pdfContents } from '@/lib/export/pdf-contents';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';
import { inDays, standing, version } from '../harness/documents';

const WAITING = { id: '12', version: 2, verification: 'waiting' };
const EXPIRED = { expiryDate: inDays(-1) };
const captions = (enclosures) => enclosures.map((enclosure) => captionOf(enclosure, TODAY, en));

describe('what is ticked to begin with', () => {
  test.each([
    ['a valid one', standing(), ['Passport']],
    ['one on its last day', standing({ expiryDate: TODAY }), ['Passport']],
    ['an expired one', standing(EXPIRED), []],
    ['one with no known date', standing({ expiryDate: null }), ['Passport (Validity unconfirmed)']],
    ['a waiting one', standing(WAITING), ['Passport (Unverified)']],
    ['a draft', standing({ verification: 'draft' }), ['Passport (Unverified, Draft)']],
    ['a rejected one', standing({ verification: 'rejected' }), []],
    ['a waiting one that has run out', standing({ ...WAITING, ...EXPIRED }), []],
    ['a renewal of a valid one', standing(WAITING, version()), ['Passport']],
    ['a renewal of an expired one', standing(WAITING, version(EXPIRED)), ['Passport (Unverified)']],
    ['a renewal with an unknown history', standing(WAITING, 'unconfirmed'), ['Passport (Unverified)']],
    ['a row with no version', { ...standing(WAITING), latest: null }, []],
  ])('of a required document: %s', (_, document, expected) => {
    const other = { ...standing({ id: '21' }), id: '2', name: 'Not required' };
    expect(captions(preselected(enclosuresOf([document, other]), ['1'], TODAY))).toEqual(expected);
  });

  const named = (documents) => Object.entries(documents).map(([name, document]) => ({ ...document, id: name, name }));

  test.each([
    ['what is valid', { Passport: standing(), Visa: standing(EXPIRED), BST: standing(WAITING) }, ['Passport']],
    ['what a new hire has sent', { BST: standing(WAITING), KTP: standing(WAITING) }, ['BST (Unverified)']],
    ['nothing that has expired', { Passport: standing(EXPIRED) }, []],
  ])('with no rank: %s', (_, documents, expected) => {
    expect(captions(preselected(enclosuresOf(named(documents)), null, TODAY))).toEqual(expected);
  });

  test.each(['Family Card', 'Akta Kelahiran', 'KTP', 'NPWP', 'Buku Nikah', 'Bank Book'])(
    '%s is private, unless the job requires it',
    (name) => {
      const enclosures = enclosuresOf(named({ [name]: standing() }));
      expect(preselected(enclosures, null, TODAY)).toEqual([]);
      expect(preselected(enclosures, [name], TODAY)).toEqual(enclosures);
    },
  );
});

describe('the cover', () => {
  const READ = { section: { pdf: new Blob(), pageCount: 1 }, isSigned: false };

  function contentsOf(document, { scan = READ, holder = 'Budi', rank = null, recipient = '' } = {}) {
    const enclosures = enclosuresOf([document]);
    const prepared = new Map(scan && enclosures.map(({ version }) => [version.id, scan]));
    return pdfContents(
      { enclosures, holder, today: '2026-12-26' },
      { rank, recipient, isForMail: false },
      prepared,
      en,
    );
  }
  const rowsOf = ({ entries }) =>
    entries.map(({ cells }) => cells.map(({ text, warning }) => (warning ? `${text} [${warning}]` : text)).join(' | '));

  test.each([
    [
      'a renewal lends its dates to no other version',
      standing({ ...WAITING, number: 'B-2', expiryDate: '2040-12-31' }, version({ expiryDate: '2020-01-05' })),
      [
        'Passport [Expired] | A-1 | 15 March 2021 | 05 January 2020',
        'Passport [Unverified] | B-2 | 15 March 2021 [Unverified] | 31 December 2040 [Unverified]',
      ],
    ],
    [
      'a permanent document shows no stray date',
      standing({ expiryStatus: 'permanent' }),
      ['Passport | A-1 | 15 March 2021 | Permanent'],
    ],
    [
      'a missing date is not taken for permanent',
      standing({ number: null, issuedDate: null, expiryDate: null }),
      ['Passport [Validity unconfirmed] | – | – | –'],
    ],
  ])('%s', (_, document, expected) => {
    expect(rowsOf(contentsOf(document))).toEqual(expected);
  });

  test.each([
    ['could not be fetched', null],
    ['needs a password', { section: null, problem: 'locked' }],
    ['could not be read', { section: null, problem: 'unreadable' }],
  ])('says that a file %s', (reason, scan) => {
    const contents = contentsOf(standing(), { scan });
    expect(rowsOf(contents)[0]).toContain(`Passport [Not included: ${reason}]`);
    expect(contents.subtitles.at(-1)).toBe('Listed below but not included: 1 document');
  });

  test('says that a signature is lost', () => {
    const contents = contentsOf(standing(), { scan: { ...READ, isSigned: true } });
    expect(rowsOf(contents)[0]).toMatch(/^Passport \*/);
    expect(contents.notes).toEqual(['* The original file is digitally signed. This copy is not.']);
  });

  test('names the person, the rank and the recipient, each on one line', () => {
    const names = { holder: 'Jose\u0301\n\u202eCruz\ud800', rank: 'Bosun', recipient: ' PT\tSamudra ' };
    expect(contentsOf(standing(), names)).toMatchObject({
      title: 'José Cruz\ufffd',
      subtitles: ['Bosun', 'Documents as of 26 December 2026'],
      stamp: ['Only for PT Samudra', '26 December 2026'],
    });
  });

  test('has no stamp without a recipient', () => {
    expect(contentsOf(standing(), { recipient: ' ' }).stamp).toEqual([]);
  });
});
