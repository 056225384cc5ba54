import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { type PageText, type Run, rotated } from '../text/runs';
import { drawablePdf } from './draw-pdf';
import type { PdfPart } from './parts';

/** The middle of a line stands this share of its height above the baseline. */
const MIDDLE = 0.35;

/** The text that the PDF itself holds, on the page as a viewer shows it. */
export async function textLayer(part: PdfPart): Promise<PageText> {
  const page = await (await drawablePdf(part)).getPage(part.index + 1);
  const viewport = page.getViewport({ scale: 1 });

  function runOf({ str, width, height, transform: [a, b, , , e, f] }: TextItem): Run {
    const [x, y] = viewport.convertToViewportPoint(e, f);
    const [aheadX, aheadY] = viewport.convertToViewportPoint(e + a, f + b);
    const angle = Math.atan2(aheadY - y, aheadX - x);
    const toCentre = rotated({ x: width / 2, y: -height * MIDDLE }, angle);
    return { text: str, confidence: 1, centre: { x: x + toCentre.x, y: y + toCentre.y }, length: width, height, angle };
  }

  try {
    const { items } = await page.getTextContent();
    const runs = items.flatMap((item) => ('str' in item ? [runOf(item)] : []));
    return { width: viewport.width, height: viewport.height, runs };
  } finally {
    page.cleanup();
  }
}
