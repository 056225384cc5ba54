import { plural } from './plural';

export const attachment = {
  prompt: 'Drop, paste or choose a file',
  addPages: 'Drop, paste or choose more pages',
  replace: 'Drop, paste or choose another file',
  hints: {
    pdf: 'A PDF up to 10MB, or photos, which become one PDF',
    image: 'One photo: JPG, PNG, HEIC or WebP',
    any: 'A PDF up to 10MB, or one or more photos',
  },
  keepsCurrent: 'Optional. The current file stays unless you choose another.',
  replacesCurrent: 'This kind of document may not take the current file. Choose a file for it.',
  remove: 'Remove file',
  preview: 'Preview',
  previewOf: (name: string): string => `Preview of ${name}`,
  pageCount: (count: number): string => plural(count, 'page'),
  resized: (before: string, after: string): string => `${after}, was ${before}`,
  pages: 'Pages',
  page: (position: number): string => `Page ${position}`,
  rotate: (page: string): string => `Rotate ${page}`,
  removePage: (page: string): string => `Remove ${page}`,
  sendOriginal: 'Send the original',
  originalHasLocation: 'It records where the photo was taken.',
  working: 'Preparing the file...',
  converting: (page: number, pages: number): string => `Converting photo ${page} of ${pages}`,
  cameTooSoon: 'Your last choice was not added, as another file was still being prepared. Add it again afterwards.',
  unreadable: 'The file could not be read. Copy it to this computer and choose it again.',
  problems: {
    empty: (name: string): string => `${name} is empty. Download or scan it again.`,
    'web-page': (name: string): string =>
      `${name} is a web page, not a PDF. Sign in to that site and download the document again.`,
    'cut-off': (name: string): string => `${name} is cut off or damaged. Download or copy it again.`,
    locked: (name: string): string => `${name} needs a password. Open it, and save or print a copy without one.`,
    'photo-too-large': (name: string): string => `${name} is over 40 MB. Take the photo again at a lower resolution.`,
    'too-many-pixels': (name: string): string =>
      `${name} is over 120 megapixels. Take the photo again at a lower resolution.`,
    'several-pdfs': (): string =>
      'A document takes one PDF. PDFs are not joined, since that would break a digital signature.',
    'pdf-with-photos': (): string =>
      'A PDF cannot be joined with photos. Use the PDF alone or photos alone, removing the current file first.',
    'one-photo-only': (): string => 'This document takes one photo only.',
    'too-many-pages': (): string => 'A document can be made of at most 20 photos.',
  },
};
