import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PageSizes, PDFDocument } from '@cantoo/pdf-lib';
import type { Page } from '@playwright/test';
import { PHOTOS } from './photos';

/** The two photos of the certificate as a scanner would write them: upright, that wide, and of about that many bytes. */
export async function scannedPages(page: Page, width: number, bytes: number) {
  const jpegs: Buffer[] = [];
  for (const path of PHOTOS) {
    const url = await page.evaluate(
      async ({ base64, width, bytes }) => {
        const photo = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
        const height = Math.round((width * photo.height) / photo.width);
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const context = Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' });
        context.drawImage(photo, 0, 0, width, height);
        const urls = [0.5, 0.7, 0.9, 0.95, 0.97, 0.99].map((quality) => canvas.toDataURL('image/jpeg', quality));
        return urls.find(({ length }) => length * 0.75 >= bytes) ?? urls.at(-1);
      },
      { base64: await readFile(path, 'base64'), width, bytes },
    );
    jpegs.push(Buffer.from(url.split(',')[1], 'base64'));
  }
  return jpegs;
}

/** Writes a PDF with the pictures in turn, each page holding a copy of its own. Returns its path. */
export async function scanOf(jpegs: Buffer[], pages: number, folder: string) {
  const pdf = await PDFDocument.create();
  const [width, height] = PageSizes.A4;
  for (let index = 0; index < pages; index++) {
    const image = await pdf.embedJpg(new Uint8Array(jpegs[index % jpegs.length]));
    pdf.addPage(PageSizes.A4).drawImage(image, image.scaleToFit(width, height));
  }
  const path = join(folder, `scan-${pages}.pdf`);
  await writeFile(path, await pdf.save());
  return path;
}
