// How a reading belongs to the pages of the form's file, which can change under it.

import type { Accepts } from '../pick-lists/pick-list';
import { type Arrangement, type Attachment, needsRemaking, resultOf } from '../scans/attachment';
import type { Page } from '../scans/page';
import { CAN_READ_PICTURES } from './build-setting';
import { findFields } from './find-fields';
import type { Candidate, FoundFields } from './found-fields';
import type { Known } from './known';
import type { Box, ReadPage } from './lines';
import { sortPile } from './pile/sort-pile';
import { MAX_PAGES_READ } from './read-pages';
import { type PageRead, READ_FIELDS, type Reading, readingSchema } from './reading';

/** Turning or moving a page changes nothing that it says. */
export function fingerprintOf(page: Page): string {
  return page.kind === 'photo' ? page.picture.key : page.id;
}

export const canBeRead = ({ kind }: Page): boolean => CAN_READ_PICTURES || kind === 'pdf';

export function pagesToRead(file: Arrangement | null): Page[] {
  return (file?.pages ?? []).filter(canBeRead).slice(0, MAX_PAGES_READ);
}

/** The same for the same pages in any order, and empty if there is nothing to read. */
export function readingKeyOf(file: Arrangement | null): string {
  return pagesToRead(file).map(fingerprintOf).toSorted().join();
}

export function newReading(pages: Page[], read: ReadPage[], findings: FoundFields): Reading {
  const pagesRead = pages.flatMap((page) =>
    read.filter(({ pageId }) => pageId === page.id).map((found) => ({ ...found, look: fingerprintOf(page) })),
  );
  // Parsing leaves out the lines.
  return readingSchema.parse({ ...findings, pages: pagesRead, filled: {} });
}

/**
 * What these pages propose for the fields. `read` is the text that was recognised on them. The values of a pile are
 * those of its first document, and never a mixture.
 */
export function readingOf(pages: Page[], read: ReadPage[], known: Omit<Known, 'fileName'>): Reading {
  const [first] = pages;
  // A file's name says nothing of a document from its middle.
  const fileName = first && !first.index ? first.name : '';
  const papers = read.length > 1 ? sortPile(read, known) : [];
  const main = papers.find(({ isOtherPaper }) => !isOtherPaper) ?? papers[0];
  const findings = findFields(main?.pages ?? read, { ...known, fileName });
  const idsOf = (some: ReadPage[]): string[] => some.map(({ pageId }) => pageId);
  return {
    ...newReading(pages, read, findings),
    isAnotherPersons: findings.isAnotherPersons || papers.some((paper) => paper.isAnotherPersons),
    otherPages: idsOf(papers.flatMap((paper) => (paper === main ? [] : paper.pages))),
    unsurePages: idsOf(main?.unsure ?? []),
  };
}

export function isReadingOf(reading: Reading | null, pages: Page[]): boolean {
  const fingerprints = reading?.pages.map(({ look }) => look) ?? [];
  return fingerprints.length === pages.length && pages.every((page) => fingerprints.includes(fingerprintOf(page)));
}

/** What still holds until these pages have been read: whatever was seen on one of them. */
export function whatRemains(reading: Reading | null, pages: Page[]): Reading | null {
  const has = (pageId: string): boolean => pages.some(({ id }) => id === pageId);
  if (!reading?.pages.some(({ pageId }) => has(pageId))) return null;
  const stands = ({ where }: Candidate): boolean => where === null || has(where.pageId);
  const fields = { ...reading.fields };
  for (const name of READ_FIELDS) {
    const { sure, candidates } = fields[name];
    fields[name] = { sure: sure && stands(sure) ? sure : null, candidates: candidates.filter(stands) };
  }
  return { ...reading, fields, otherPages: reading.otherPages?.filter(has) };
}

export interface Snippet {
  page: Page;
  read: PageRead;
  box: Box;
}

/** Null for a hint from the file's name, and for a page that has been cropped since. */
export function snippetOf({ where }: Candidate, reading: Reading, pages: Page[]): Snippet | null {
  const read = reading.pages.find(({ pageId }) => pageId === where?.pageId);
  const page = pages.find((other) => fingerprintOf(other) === read?.look);
  return where && read && page ? { page, read, box: where.box } : null;
}

/** A file that is to go exactly as it was chosen is never turned, and a page that the user has turned stays so. */
export function pagesThatMayTurn(file: Arrangement, accepts: Accepts): Page[] {
  if (file.wantsOriginal || resultOf(file, accepts).original?.type === 'application/pdf') return [];
  return file.pages.filter((page) => page.quarterTurns === 0 && !page.isTurnedByUser);
}

/** The pages with the sideways ones turned. Null if there are none that may be. */
export function setUpright(file: Arrangement, read: PageRead[], accepts: Accepts): Page[] | null {
  const mayTurn = pagesThatMayTurn(file, accepts);
  const pages = file.pages.map((page) => {
    const quarterTurns = read.find(({ look }) => look === fingerprintOf(page))?.quarterTurns;
    return quarterTurns && mayTurn.includes(page) ? { ...page, quarterTurns } : page;
  });
  return pages.some((page, index) => page !== file.pages[index]) ? pages : null;
}

/** How to make the file again, with its pages upright and as the document takes it. Null if it is right as it is. */
export function remakeOf(
  file: Attachment,
  read: PageRead[],
  accepts: Accepts,
  wanted: Arrangement = file,
): Arrangement | null {
  const pages = setUpright(wanted, read, accepts);
  if (pages) return { pages, wantsOriginal: false };
  return needsRemaking(file, accepts) ? { pages: wanted.pages, wantsOriginal: wanted.wantsOriginal } : null;
}
