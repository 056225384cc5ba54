import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileStemOf } from '@/lib/documents/file-stem';
import { fileName, nameForType, renamed } from '@/lib/files/file-name';
import { documentFileType } from '@/lib/files/file-type';
import { inspect } from '@/lib/scans/inspect';
import { en } from '@/lib/texts/catalogue';

test.each([
  ["Seaman's Book DOC/102/03", "Seaman's Book DOC-102-03.pdf"],
  ['../../scan', 'scan.pdf'],
  ['a\u202eb\r\nc. ', 'ab c.pdf'],
  ['CON', '_CON.pdf'],
  ['???', 'document.pdf'],
  ['x'.repeat(300), `${'x'.repeat(100)}.pdf`],
])('%j is saved as %s', (stem, name) => {
  expect(fileName(stem, 'application/pdf')).toBe(name);
});

test('any text gives a visible name with no path or control character', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (stem) => {
      expect(fileName(stem, 'image/png')).toMatch(/^(?![. ])[^<>:"/\\|?*\p{Cc}\p{Cf}]{1,101}\.png$/u);
    }),
  );
});

test('a download keeps its version, date and extension, however long the name of the document', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' }), (name) => {
      const file = renamed(new File([], '500001.png'), fileStemOf(name, 12, '2031-03-15', en));
      expect(file.name).toMatch(/^[^/\\]*v12 - expires 2031-03-15\.png$/);
    }),
  );
});

test.each([
  ['SCAN.PDF', 'application/pdf', 'SCAN.PDF'],
  ['photo.jfif', 'image/jpeg', 'photo.jpg'],
  ['png-named.jpg', 'image/png', 'png-named.png'],
])('%s is known by its content as %s, and sent as %s', async (name, type, sentAs) => {
  expect(await documentFileType(upload(name))).toBe(type);
  expect(nameForType(name, type)).toBe(sentAs);
});

test('a web page or an empty file is no document', async () => {
  expect([await documentFileType(upload('login-page.pdf')), await documentFileType(new Blob())]).toEqual([null, null]);
});

test.each([
  ['certificate-no-extension', { kind: 'pdf', pageCount: 1, start: 0, isSigned: false }],
  ['owner-password-only.pdf', { kind: 'pdf', pageCount: 1, start: 0, isSigned: false }],
  ['leading-crlf.pdf', { kind: 'pdf', pageCount: 1, start: 2, isSigned: false }],
  ['two-pages.tiff', { kind: 'photo', pageCount: 2, type: 'image/tiff' }],
  ['heic-named.jpg', { kind: 'photo', pageCount: 1, type: 'image/heic' }],
  ['download.webp', { kind: 'photo', pageCount: 1, type: 'image/webp' }],
  ['password-protected.pdf', { kind: 'refused', problem: 'locked' }],
  ['login-page.pdf', { kind: 'refused', problem: 'web-page' }],
  ['empty.pdf', { kind: 'refused', problem: 'empty' }],
  ['certificate.txt', { kind: 'refused', problem: 'wrong-type' }],
])('choosing %s finds %j', async (name, found) => {
  expect(await inspect(upload(name))).toEqual(found);
});

test('a PDF is refused wherever it was cut off', async () => {
  const pdf = upload('SCAN.PDF');
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 5, max: pdf.size - '%%EOF'.length }), async (length) => {
      expect(await inspect(pdf.slice(0, length))).toEqual({ kind: 'refused', problem: 'cut-off' });
    }),
  );
});

function upload(name) {
  return new Blob([readFileSync(new URL(`../../fixtures/uploads/${name}`, import.meta.url))]);
}
