import { PDFDocument } from '@cantoo/pdf-lib';
import type { Cv } from '../../../cv/cv';
import { saved } from '../../../scans/pdf/join-pages';
import type { Sheets } from '../layout';
import { letteringFor } from '../lettering';
import { writeFoot } from '../marks';
import { CV_MARGIN } from './band';
import { addCv } from './pages';

/** The CV as a file of its own. Its only metadata are its title and language. */
export async function cvPdf(cv: Cv): Promise<Sheets> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(cv.title);
  pdf.setLanguage('en');
  const lettering = letteringFor(pdf);
  await addCv(pdf, cv, lettering);
  const pageCount = pdf.getPageCount();
  for (const [index, page] of pdf.getPages().entries()) {
    await writeFoot(page, { caption: cv.foot, number: `${index + 1} / ${pageCount}`, margin: CV_MARGIN }, lettering);
  }
  return { pdf: await saved(pdf), pageCount };
}
