// What the converter thread does for One PDF and the CV.
import type { Cv } from '../../cv/cv';
import type { InspectedFile, PdfLayout, Sheets } from './layout';

export const exportOperations = {
  sheetsOf: async (scan: InspectedFile, pageBytes: number): Promise<Sheets> =>
    (await import('./scan-to-sheets')).sheetsOf(scan, pageBytes),
  assemblePdf: async (layout: PdfLayout): Promise<Blob> => (await import('./assemble')).assemblePdf(layout),
  portraitOf: async (file: Blob): Promise<Blob> => (await import('./cv/portrait')).portraitOf(file),
  cvPdf: async (cv: Cv): Promise<Sheets> => (await import('./cv/cv-pdf')).cvPdf(cv),
};
