// The parts that a CV's pages are built from. Places are in points, from a band's top left corner.
import { A4 } from '../../../scans/pdf/join-pages';
import type { Lettering, TextStyle } from '../lettering';
import { wrap } from '../wrap';

export const CV_MARGIN = 38;
export const WIDTH = A4.short - 2 * CV_MARGIN;
/** Any smaller would be hard to read on paper. */
export const SMALLEST_SIZE = 7.5;
const LEADING = 1.22;

export const COLOURS = {
  accent: '#0f4c81',
  text: '#17212e',
  quiet: '#566273',
  warning: '#9a3f00',
  rule: '#d5dce5',
  tint: '#e9f0f7',
};

export interface Line {
  text: string;
  style: TextStyle;
}

export interface PlacedLine extends Line {
  left: number;
  baseline: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
  colour: string;
}

/** A stretch across the page that is never split. */
export interface Band {
  height: number;
  lines: PlacedLine[];
  boxes: Box[];
  /** It must not end a page. */
  keepsWithNext?: boolean;
  /** What is repeated above it, if it begins a page. */
  reprise?: Band[];
}

/** How large and how loosely the tables are set. */
export interface Setting extends Pick<Lettering, 'widthOf'> {
  size: number;
  /** Above and below a row's text. */
  padding: number;
  /** Above a section. */
  gap: number;
}

/** Nothing is cut off, however many lines it takes. */
export function linesOf(text: string, style: TextStyle, width: number, { widthOf }: Setting): Line[] {
  return wrap(text, (line) => widthOf(line, style) <= width, Infinity).map((line) => ({ text: line, style }));
}

export function heightOfLines(lines: Line[]): number {
  return lines.reduce((sum, { style }) => sum + style.size * LEADING, 0);
}

/** One below the other. */
export function stackLines(lines: Line[], top: number, leftOf: (line: Line) => number): PlacedLine[] {
  return lines.map((line, index) => ({
    ...line,
    left: leftOf(line),
    baseline: top + heightOfLines(lines.slice(0, index)) + line.style.size * 0.95,
  }));
}

export function heightOfBands(bands: Band[]): number {
  return bands.reduce((sum, { height }) => sum + height, 0);
}
