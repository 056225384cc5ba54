import { expect, test } from 'vitest';
import { searchFor } from '@/lib/dossier/search';
import { fold, matcherFor } from '@/lib/input/search';
import { en } from '@/lib/texts/catalogue';
import { dossier, inDays, standing } from '../harness/documents';

test.each([
  ['paulo SAO', 'São Paulo', true],
  ["seaman's", 'Seaman’s Book', true],
  ['  ', 'Passport', true],
  ['sao lisboa', 'São Paulo', false],
  ['.*', 'Passport', false],
])('searching for "%s" in "%s" gives %s', (query, text, found) => {
  expect(matcherFor(query)(fold(text))).toBe(found);
});

const DOCUMENTS = {
  typhoid: dossier({ ...standing(), name: 'Typhoid Vaccination', category: 'Medical' }),
  expired: dossier(standing({ expiryDate: inDays(-1) })),
  due: dossier(standing({ expiryDate: inDays(5) })),
  draft: dossier(standing({ verification: 'draft' })),
};

test.each([
  ['vaksin', ['typhoid']],
  ['vaccine tifus', ['typhoid']],
  ['kesehatan', ['typhoid']],
  ['kadaluarsa', ['expired']],
  ['Kadaluwarsa', ['expired']],
  ['paspor mati', ['expired']],
  ['expired', ['expired']],
  ['expiring', ['due']],
  ['konsep', ['draft']],
  ['vak', []],
])('whatever the language shown, the word "%s" finds %j', (query, found) => {
  const isFound = searchFor(query, en);
  expect(Object.keys(DOCUMENTS).filter((key) => isFound(DOCUMENTS[key]))).toEqual(found);
});
