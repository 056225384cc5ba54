import type { CvColumn, CvRow, CvTable } from '../../../cv/cv';
import type { TextStyle } from '../lettering';
import {
  type Band,
  type Box,
  COLOURS,
  heightOfLines,
  type Line,
  linesOf,
  type Setting,
  SMALLEST_SIZE,
  stackLines,
} from './band';
import { type ColumnNeeds, columnWidths } from './column-widths';

/** From a table's edge to its text. */
export const INSET = 4;
/** A longer word is broken, or it would squeeze every other column. */
const LONGEST_WORD = 90;
/** A taller row goes on in another band, so that every band fits on a page. */
const MOST_LINES = 30;
/** A table with more columns is set smaller than the rest, if that keeps its rows on one line. */
const FEW_COLUMNS = 6;
/** So that rounding cannot push a cell's last word on to another line. */
const SLACK = 0.5;

export interface TableBands {
  /** Null for a plain list, which has no rules either. */
  headings: Band | null;
  rows: Band[];
}

interface Frame {
  left: number;
  width: number;
}

function styleOf({ look }: CvColumn, { size }: Setting): TextStyle {
  return { size, colour: look === 'quiet' ? COLOURS.quiet : COLOURS.text, isBold: look === 'strong' };
}

const headingStyle = ({ size }: Setting): TextStyle => ({ size: size - 0.5, colour: COLOURS.accent, isBold: true });

const gutterOf = ({ size }: Setting): number => size * 0.85;

function roomFor({ columns }: CvTable, { width }: Frame, setting: Setting): number {
  return width - 2 * INSET - gutterOf(setting) * (columns.length - 1);
}

function needsOf({ columns, rows }: CvTable, setting: Setting): ColumnNeeds[] {
  const { widthOf } = setting;
  return columns.map((column, index) => {
    const measure = (text: string): number => widthOf(text, styleOf(column, setting)) + SLACK;
    const texts = rows.map(({ cells }) => cells[index] ?? '');
    const unbroken = column.isWhole ? texts : texts.flatMap((text) => text.split(' '));
    const longest = Math.min(column.isWhole ? Infinity : LONGEST_WORD, Math.max(...unbroken.map(measure)));
    return {
      widths: texts.map(measure),
      least: Math.max(longest, widthOf(column.heading, headingStyle(setting)) + SLACK),
    };
  });
}

function fitted(table: CvTable, frame: Frame, setting: Setting): Setting {
  if (table.columns.length <= FEW_COLUMNS || setting.size <= SMALLEST_SIZE) return setting;
  const wanted = needsOf(table, setting).reduce((sum, { widths, least }) => sum + Math.max(least, ...widths), 0);
  const isFitting = wanted <= roomFor(table, frame, setting);
  return isFitting ? setting : fitted(table, frame, { ...setting, size: setting.size - 0.5 });
}

function framesOf(table: CvTable, frame: Frame, inset: number, setting: Setting): Frame[] {
  const room = roomFor(table, frame, setting);
  // A label keeps its value beside it, and does not share in the room that is over.
  const labelWidth = table.columns[0]?.look === 'quiet' ? setting.size * 7 : null;
  const widths = labelWidth ? [labelWidth, room - labelWidth] : columnWidths(needsOf(table, setting), room);
  return widths.map((own, index) => ({
    left: frame.left + inset + widths.slice(0, index).reduce((sum, before) => sum + before + gutterOf(setting), 0),
    width: own,
  }));
}

export function tableBands(table: CvTable, frame: Frame, ofPage: Setting): TableBands {
  const setting = fitted(table, frame, ofPage);
  const { columns, rows } = table;
  const { widthOf, size, padding } = setting;
  const isPlain = columns.every(({ heading }) => heading === '');
  const frames = framesOf(table, frame, isPlain ? 0 : INSET, setting);
  const box = (top: number, height: number, colour: string): Box => ({ ...frame, top, height, colour });

  function bandOf(cells: Line[][], around: number): Band {
    const lines = cells.flatMap((cell, index) => {
      const { left, width } = frames[index] ?? frame;
      const isRight = columns[index]?.isRightAligned;
      return stackLines(cell, around, ({ text, style }) => (isRight ? left + width - widthOf(text, style) : left));
    });
    return { height: 2 * around + Math.max(...cells.map(heightOfLines)), lines, boxes: [] };
  }

  function rowBands({ cells, warning = '' }: CvRow): Band[] {
    const warningStyle = { size: size - 0.5, colour: COLOURS.warning, isBold: true };
    const all = columns.map((column, index) => {
      const { width } = frames[index] ?? frame;
      const lines = linesOf(cells[index] || '–', styleOf(column, setting), width, setting);
      return index === 0 ? [...lines, ...linesOf(warning, warningStyle, width, setting)] : lines;
    });
    const count = Math.ceil(Math.max(...all.map(({ length }) => length)) / MOST_LINES);
    return Array.from({ length: count }, (_, part) => {
      const band = bandOf(
        all.map((lines) => lines.slice(part * MOST_LINES, (part + 1) * MOST_LINES)),
        isPlain ? padding / 2 + 0.5 : padding,
      );
      return isPlain ? band : { ...band, boxes: [box(band.height - 0.4, 0.4, COLOURS.rule)] };
    });
  }

  function groupBand(text: string): Band {
    const band = bandOf([[{ text, style: { size, colour: COLOURS.text, isBold: true } }]], padding);
    const lines = band.lines.map((line) => ({ ...line, baseline: line.baseline + padding }));
    const height = band.height + padding;
    return { height, lines, boxes: [box(height - 0.4, 0.4, COLOURS.rule)], keepsWithNext: true };
  }

  const headings = bandOf(
    columns.map(({ heading }) => [{ text: heading, style: headingStyle(setting) }]),
    padding + 1,
  );
  return {
    headings: isPlain ? null : { ...headings, boxes: [box(0, headings.height, COLOURS.tint)], keepsWithNext: true },
    rows: rows.flatMap((row, index) => [
      ...(row.group && row.group !== rows[index - 1]?.group ? [groupBand(row.group)] : []),
      ...rowBands(row),
    ]),
  };
}
