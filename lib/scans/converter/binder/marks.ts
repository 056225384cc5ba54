// What is written on every page.
import { type PDFPage, popGraphicsState, pushGraphicsState, rotateRadians, translate } from '@cantoo/pdf-lib';
import type { Lettering } from './lettering';
import { wrap } from './wrap';

const FOOT = { size: 8, colour: '#566273' };
const FOOT_BASELINE = 24;
/** A caption ends in its warnings, which a long name must not push off the page. */
const FOOT_LINES = 3;
const ROOM_FOR_NUMBER = 60;
/** Faint enough to read a number through, and dark enough to survive a photocopy. */
const STAMP = { size: 44, colour: '#b01e1e', isBold: true, opacity: 0.22 };
const STAMP_LEADING = 1.3;
const SHARE_OF_DIAGONAL = 0.75;

export async function writeFoot(
  page: PDFPage,
  { caption, number, margin }: { caption: string; number: string; margin: number },
  { widthOf, write }: Lettering,
): Promise<void> {
  const right = page.getWidth() - margin;
  const lines = wrap(caption, (text) => widthOf(text, FOOT) <= right - margin - ROOM_FOR_NUMBER, FOOT_LINES);
  for (const [index, line] of lines.entries()) await write(page, line, margin, FOOT_BASELINE - index * FOOT.size, FOOT);
  await write(page, number, right - widthOf(number, FOOT), FOOT_BASELINE, FOOT);
}

/** From corner to corner, so that it cannot be cut off. */
export async function writeStamp(page: PDFPage, lines: string[], { widthOf, write }: Lettering): Promise<void> {
  const { width, height } = page.getSize();
  const longest = Math.max(...lines.map((line) => widthOf(line, STAMP)));
  const size = STAMP.size * Math.min(1, (SHARE_OF_DIAGONAL * Math.hypot(width, height)) / longest);
  const style = { ...STAMP, size };
  page.pushOperators(pushGraphicsState(), translate(width / 2, height / 2), rotateRadians(Math.atan2(height, width)));
  for (const [index, line] of lines.entries()) {
    await write(page, line, -widthOf(line, style) / 2, (lines.length / 2 - index - 0.75) * size * STAMP_LEADING, style);
  }
  page.pushOperators(popGraphicsState());
}
