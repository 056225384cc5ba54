// A scanner app hides its own misreadings under the scan, and an editor covers an old value with a new one.
import type { PDFPageProxy } from 'pdfjs-dist';
import { contextOf } from '../../scans/crop/read-pixels';
import { free } from '../../scans/draw/jpeg';
import { render } from '../../scans/pdf/draw-pdf';
import { rotated, type TextRun } from '../runs';

/** In pixels, at which small print still leaves a mark. */
const CHECKED_SIDE = 1000;

export async function isAllShown(page: PDFPageProxy, runs: TextRun[]): Promise<boolean> {
  const words = runs.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const values = words.filter(({ text }) => /\d/.test(text));
  if (values.some((run) => values.some((other) => covers(run, other)))) return false;
  return words.length === 0 || words.every(await markTest(page));
}

/** The same text twice in one place is a way to make it bold. */
function covers(run: TextRun, other: TextRun): boolean {
  const { x, y } = rotated({ x: other.centre.x - run.centre.x, y: other.centre.y - run.centre.y }, -run.angle);
  const isParallel = Math.abs(run.angle - other.angle) < 0.1;
  return run.text !== other.text && isParallel && Math.abs(x) < run.length / 2 && Math.abs(y) < run.height / 3;
}

/** Draws the page with and without its text, which finds invisible, white and covered text alike. */
async function markTest(page: PDFPageProxy): Promise<(run: TextRun) => boolean> {
  const { SHOW_TEXT } = await import('../../scans/pdf/pdfjs');
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = CHECKED_SIDE / Math.max(width, height);
  const scaleFor = (): number => scale;
  const withText = pixelsOf(await render(page, scaleFor));
  // The list that was just drawn. `getOperatorList` gives one that is numbered differently.
  const [{ operatorList }] = page._intentStates.values();
  const without = pixelsOf(await render(page, scaleFor, (index) => operatorList.fnArray[index] !== SHOW_TEXT));

  return ({ centre, length, angle }) => {
    for (let along = -length / 2; along <= length / 2; along += 1 / scale) {
      const step = rotated({ x: along, y: 0 }, angle);
      const at = Math.floor((centre.y + step.y) * scale) * withText.width + Math.floor((centre.x + step.x) * scale);
      if (withText.pixels[at] !== without.pixels[at]) return true;
    }
    return false;
  };
}

function pixelsOf(canvas: OffscreenCanvas): { pixels: Uint32Array; width: number } {
  const { width, height } = canvas;
  const image = contextOf(canvas).getImageData(0, 0, width, height);
  free(canvas);
  return { pixels: new Uint32Array(image.data.buffer), width };
}
