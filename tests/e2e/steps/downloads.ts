import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import yauzl from 'yauzl';
import { chooseExport } from '../../steps/dashboard';

/** The name and the bytes of the file that a step saves. */
export async function savedBy(page: Page, step: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), step()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export function exported(page: Page, format: string) {
  return savedBy(page, () => chooseExport(page, format));
}

/** By path. The reader refuses a path that is absolute, climbs out or has a backslash. */
export async function readZip(bytes: Buffer) {
  const zip = await yauzl.fromBufferPromise(bytes, { strictFileNames: true });
  const files = new Map<string, Buffer>();
  for await (const entry of zip.eachEntry()) {
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return files;
}

/** With another library than the one that wrote it. Bookmarks give their page's number by their title. */
export async function readPdf(bytes: Buffer) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0, stopAtErrors: true }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const words = (await page.getTextContent()).items.flatMap((item) => ('str' in item && item.str.trim()) || []);
    pages.push({ text: words.join(' '), isUpright: height > width });
  }
  const bookmarks = new Map<string, number>();
  for (const { title, dest } of (await pdf.getOutline()) ?? [])
    bookmarks.set(title, (await pdf.getPageIndex(dest[0])) + 1);
  await pdf.destroy();
  return { pages, bookmarks };
}
