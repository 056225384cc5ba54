import { readFile } from 'node:fs/promises';
import { grayscale, PageSizes, PDFDocument } from '@cantoo/pdf-lib';
import type { FileContent } from '../files/storage';

export async function specimenPdf(lines: string[]): Promise<FileContent> {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage(PageSizes.A4);
  page.drawText('SPECIMEN', { x: 60, y: 720, size: 64, color: grayscale(0.6) });
  page.drawText([...lines, 'Fictitious sample. Not a real document.'].join('\n'), {
    x: 60,
    y: 660,
    size: 16,
    lineHeight: 28,
  });
  return { bytes: await pdf.save(), mime: 'application/pdf', extension: 'pdf' };
}

export async function specimenImage(): Promise<FileContent> {
  return { bytes: await readFile(new URL('./specimen.png', import.meta.url)), mime: 'image/png', extension: 'png' };
}
