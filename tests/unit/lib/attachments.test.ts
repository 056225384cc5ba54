import { describe, expect, test } from 'vitest';
import { formatSize } from '@/lib/files/format-size';
import { offersOriginal, resultOf, selectionProblem } from '@/lib/scans/attachment';
import { en } from '@/lib/texts/catalogue';
import { indonesian } from '@/lib/texts/indonesian';

const MB = 1024 * 1024;
const original = { type: 'image/png' };
const small = { chosenSize: MB - 1, hasLocation: false, quarterTurns: 0, original };
const large = { ...small, chosenSize: MB };

const AS_IT_IS = { type: 'image/png', original };
const AS_JPEG = { type: 'image/jpeg', original: null };
const AS_PDF = { type: 'application/pdf', original: null };

describe('what photos are sent as', () => {
  test.each([
    ['one under 1 MB', [small], 'any', AS_IT_IS],
    ['one under 1 MB for an image-only document', [small], 'image', AS_IT_IS],
    ['one under 1 MB for a PDF-only document', [small], 'pdf', AS_PDF],
    ['one under 1 MB that was turned', [{ ...small, quarterTurns: 1 }], 'any', AS_JPEG],
    ['a HEIC or WebP', [{ ...small, original: null }], 'any', AS_JPEG],
    ['two', [small, small], 'any', AS_PDF],
  ])('%s leaves nothing to choose', (_case, photos, accepts, result) => {
    expect(offersOriginal(photos, accepts)).toBe(false);
    for (const wantsOriginal of [false, true]) expect(resultOf({ photos, wantsOriginal }, accepts)).toEqual(result);
  });

  test.each([
    ['of 1 MB', large],
    ['that records its place', { ...small, hasLocation: true }],
  ])('a photo %s is converted unless its original is asked for', (_case, photo) => {
    expect(offersOriginal([photo], 'any')).toBe(true);
    expect(resultOf({ photos: [photo], wantsOriginal: false }, 'any')).toEqual(AS_JPEG);
    expect(resultOf({ photos: [photo], wantsOriginal: true }, 'any')).toEqual(AS_IT_IS);
  });
});

const PDF = {};
const pages = (count) => ({ photos: Array(count).fill(small) });

test.each([
  [1, 0, null, 'pdf', null],
  [1, 0, PDF, 'any', null],
  [2, 0, null, 'any', 'several-pdfs'],
  [1, 1, null, 'any', 'pdf-with-photos'],
  [1, 0, pages(1), 'any', 'pdf-with-photos'],
  [0, 1, PDF, 'pdf', 'pdf-with-photos'],
  [0, 1, pages(19), 'pdf', null],
  [0, 2, pages(19), 'pdf', 'too-many-pages'],
  [0, 1, pages(1), 'image', null],
  [0, 1, PDF, 'image', null],
  [0, 2, null, 'image', 'one-photo-only'],
  [1, 0, null, 'image', 'wrong-type'],
])('choice %#: %i PDFs and %i photos', (pdfs, photos, attached, accepts, problem) => {
  expect(selectionProblem({ pdfs, photos }, attached, accepts)).toBe(problem);
});

test.each([
  [1, '1 kB', '1 kB'],
  [999 * 1024, '999 kB', '999 kB'],
  [1000 * 1024, '1.0 MB', '1,0 MB'],
  [10 * MB, '10.0 MB', '10,0 MB'],
  [10 * MB + 1, '10.1 MB', '10,1 MB'],
])('%i bytes read as %s', (bytes, inEnglish, inIndonesian) => {
  expect([formatSize(bytes, en), formatSize(bytes, indonesian)]).toEqual([inEnglish, inIndonesian]);
});
