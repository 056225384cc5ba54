import { degrees, PDFDocument } from '@cantoo/pdf-lib';

/** A fictitious certificate as a PDF with text of its own, which is read without the models. */
export async function certificate({
  title = 'ECDIS',
  holder = 'BUDI CONTOH SANTOSO',
  validity = 'Date of expiry : 01 March 2029',
  sideways = false,
} = {}) {
  const pdf = await PDFDocument.create();
  const lines = [
    'CERTIFICATE OF PROFICIENCY',
    title,
    'Certificate No. : 6200000001420024',
    `Name : ${holder}`,
    'Date of birth : 17 August 1991',
    'Issued by : STIP Jakarta',
    'Place of issue : Surabaya',
    'Date of issue : 01 March 2024',
    validity,
    'Fictitious. Not a valid document.',
  ];
  const start = sideways ? { y: 60, rotate: degrees(90) } : { y: 760 };
  pdf.addPage().drawText(lines.join('\n'), { x: 60, ...start, size: 14, lineHeight: 32 });
  return new File([await pdf.save()], 'scan.pdf', { type: 'application/pdf' });
}
