// PDFs with a text layer, which are read in a moment. The people and numbers are fictitious.
import { PageSizes, PDFDocument } from '@cantoo/pdf-lib';
import { format, parseISO } from 'date-fns';

export interface Certificate {
  document: string;
  holder?: string;
  number?: string;
  /** Both as `YYYY-MM-DD`. */
  issued?: string;
  expiry?: string;
  issuer?: string;
  place?: string;
  remark?: string;
}

function linesOf({ document, holder = 'Budi Contoh Santoso', ...details }: Certificate) {
  const printed = (date?: string) => date && format(parseISO(date), 'd MMMM yyyy');
  const labelled = {
    Name: holder,
    'Certificate No.': details.number,
    'Date of issue': printed(details.issued),
    'Valid until': printed(details.expiry),
    'Issued by': details.issuer,
    'Place of issue': details.place,
    Remark: details.remark,
  };
  return [
    document.toUpperCase(),
    ...Object.entries(labelled).flatMap(([label, value]) => (value ? `${label}: ${value}` : [])),
  ];
}

/** Each argument is a page: a certificate, or lines of any text. */
export async function certificatePdf(...pages: (Certificate | string[])[]) {
  const pdf = await PDFDocument.create();
  for (const page of pages) {
    const lines = [...(Array.isArray(page) ? page : linesOf(page)), 'Fictitious sample. Not a real document.'];
    pdf.addPage(PageSizes.A4).drawText(lines.join('\n'), { x: 60, y: 740, size: 16, lineHeight: 36 });
  }
  return pdf.save();
}
