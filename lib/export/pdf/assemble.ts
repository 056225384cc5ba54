import { PDFDocument } from '@cantoo/pdf-lib';
import { openToCopy, saved } from '../../scans/pdf/join-pages';
import { addBookmarks, type Bookmark } from './bookmarks';
import { addCover, COVER_MARGIN } from './cover';
import { CV_MARGIN } from './cv/band';
import { addCv } from './cv/pages';
import type { PdfLayout } from './layout';
import { letteringFor } from './lettering';
import { writeFoot, writeStamp } from './marks';
import { SHEET_MARGIN } from './sheets';

export async function assemblePdf(layout: PdfLayout): Promise<Blob> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(`${layout.caption} - ${layout.title}`);
  pdf.setLanguage(layout.language);
  const lettering = letteringFor(pdf);
  const parts: (Bookmark & { margin: number })[] = [];
  const begin = (title: string, margin: number): void => {
    parts.push({ title, margin, pageIndex: pdf.getPageCount() });
  };

  if (layout.cv) {
    begin(layout.cv.title, CV_MARGIN);
    await addCv(pdf, layout.cv, lettering);
  }
  begin(layout.caption, COVER_MARGIN);
  await addCover(pdf, layout, lettering);
  for (const { caption, sheets } of layout.entries) {
    if (!sheets) continue;
    begin(caption, SHEET_MARGIN);
    const source = await openToCopy(await sheets.pdf.arrayBuffer());
    for (const page of await pdf.copyPages(source, source.getPageIndices())) pdf.addPage(page);
  }
  addBookmarks(pdf, parts);

  const pageCount = pdf.getPageCount();
  for (const [index, page] of pdf.getPages().entries()) {
    const { title: caption = '', margin = SHEET_MARGIN } = parts.findLast(({ pageIndex }) => pageIndex <= index) ?? {};
    await writeFoot(page, { caption, number: `${index + 1} / ${pageCount}`, margin }, lettering);
    if (layout.stamp) await writeStamp(page, layout.stamp, lettering);
  }
  return saved(pdf);
}
