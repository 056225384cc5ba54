import type { PDFDocumentProxy } from 'pdfjs-dist';
import { blankCanvas, pageScale, thumbnailScale, toJpeg } from './jpeg';
import { openingOnce, type PdfPart } from './parts';

/** A canvas can be no larger. */
const LONGEST_SIDE = 32_000;
/** A picture has no text to search or copy, so it has to be clearly lighter to be worth it. */
const WORTHWHILE_SHARE = 0.8;
const SHOWN_QUALITY = 0.92;

export const drawablePdf = openingOnce<PDFDocumentProxy>(
  async (file) => (await import('./pdfjs')).openToDraw(file),
  (pdf) => pdf.destroy(),
);

/** `scaleFor` is given the page's size in points. */
export async function drawPdfPage(
  part: PdfPart,
  scaleFor: (width: number, height: number) => number,
): Promise<OffscreenCanvas> {
  const page = await (await drawablePdf(part)).getPage(part.index + 1);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({
    scale: Math.min(scaleFor(width, height), LONGEST_SIDE / Math.max(width, height)),
  });
  const { canvas } = blankCanvas(viewport.width, viewport.height);
  try {
    // For the screen it would wait for a window's animation frames.
    // @ts-expect-error: the types name only a page's canvas, and pdf.js draws on any.
    await page.render({ canvas, viewport, intent: 'print' }).promise;
    return canvas;
  } finally {
    page.cleanup();
  }
}

export async function pdfThumbnail(part: PdfPart): Promise<Blob> {
  return toJpeg(await drawPdfPage(part, thumbnailScale));
}

/** The page as a JPEG of about that many bytes. Null if it is better left as it is. */
export async function lighterPage(
  part: PdfPart,
  bytes: number,
  encode: (page: OffscreenCanvas, bytes: number) => Promise<Blob> = toJpeg,
): Promise<Blob | null> {
  const weight = await (await import('./join-pages')).weighPage(part);
  if (weight <= bytes) return null;
  const jpeg = await encode(await drawPdfPage(part, pageScale), bytes);
  return jpeg.size < weight * WORTHWHILE_SHARE ? jpeg : null;
}

/** Fine enough to zoom into and to print. */
export async function pdfPageToShow(part: PdfPart): Promise<{ picture: Blob; pageCount: number }> {
  const picture = await toJpeg(await drawPdfPage(part, pageScale), Infinity, [SHOWN_QUALITY]);
  return { picture, pageCount: (await drawablePdf(part)).numPages };
}
