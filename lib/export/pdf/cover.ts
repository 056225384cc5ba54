import { colorString, type PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import { A4 } from '../../scans/pdf/join-pages';
import type { CoverCell, PdfLayout } from './layout';
import type { Lettering, TextStyle } from './lettering';
import { FOOT_HEIGHT } from './sheets';
import { wrap } from './wrap';

export const COVER_MARGIN = 44;
const WIDTH = A4.short - 2 * COVER_MARGIN;
const TOP = A4.long - COVER_MARGIN;
const PAGE_COLUMN = 36;
const GUTTER = 8;
const PADDING = 5;
const LEADING = 1.3;
/** So that any row fits on a page. */
const MAX_LINES = 12;
const RULE = { thickness: 0.5, color: colorString('#c3ccd8').rgb };

const STYLES = {
  title: { size: 22, colour: '#0f4c81', isBold: true },
  subtitle: { size: 11, colour: '#17212e' },
  heading: { size: 8, colour: '#566273', isBold: true },
  cell: { size: 9, colour: '#17212e' },
  warning: { size: 8, colour: '#9a3f00', isBold: true },
  note: { size: 8.5, colour: '#566273' },
} satisfies Record<string, TextStyle>;

interface Line {
  text: string;
  style: TextStyle;
}

/** A stretch across the page that is never split. */
interface Band {
  /** Side by side, each with its distance from the margin. */
  stacks: { left: number; lines: Line[] }[];
  isRow?: boolean;
  /** The entry whose page number ends the row. */
  entry?: number;
}

const heightOf = ({ stacks }: Band): number =>
  2 * PADDING + Math.max(...stacks.map(({ lines }) => lines.reduce((sum, { style }) => sum + style.size * LEADING, 0)));

/** Adds the cover, on as many pages as it takes. The sections are to follow it in the order of their entries. */
export async function addCover(pdf: PDFDocument, layout: PdfLayout, lettering: Lettering): Promise<void> {
  const pages = paginate(bandsOf(layout, lettering));
  const lastPage = pdf.getPageCount() + pages.length;
  const pageNumberOf = (entry: number): string => {
    const before = layout.entries.slice(0, entry).reduce((sum, { sheets }) => sum + (sheets?.pageCount ?? 0), 0);
    return layout.entries[entry]?.sheets ? String(lastPage + before + 1) : '–';
  };
  for (const bands of pages) {
    const page = pdf.addPage([A4.short, A4.long]);
    let top = TOP;
    for (const band of bands) {
      const pageNumber = band.entry === undefined ? [] : [{ text: pageNumberOf(band.entry), style: STYLES.cell }];
      const stacks = [...band.stacks, { left: WIDTH - PAGE_COLUMN, lines: pageNumber }];
      await drawBand(page, { ...band, stacks }, top, lettering);
      top -= heightOf(band);
    }
  }
}

interface Bands {
  headings: Band;
  all: Band[];
}

function bandsOf({ title, subtitles, columns, pageHeading, entries, notes }: PdfLayout, { widthOf }: Lettering): Bands {
  const linesOf = (text: string, style: TextStyle, width = WIDTH): Line[] =>
    wrap(text, (line) => widthOf(line, style) <= width, MAX_LINES).map((line) => ({ text: line, style }));
  const across = (lines: Line[]): Band => ({ stacks: [{ left: 0, lines }] });
  const gap = across([{ text: '', style: STYLES.note }]);

  const sharesBefore = (index: number): number => columns.slice(0, index).reduce((sum, { width }) => sum + width, 0);
  const leftOf = (index: number): number =>
    ((WIDTH - PAGE_COLUMN) * sharesBefore(index)) / sharesBefore(columns.length);
  const stacksOf = (cells: CoverCell[], style: TextStyle): Band['stacks'] =>
    cells.map(({ text, warning = '' }, index) => {
      const left = leftOf(index);
      const width = index < columns.length ? leftOf(index + 1) - left - GUTTER : PAGE_COLUMN;
      return { left, lines: [...linesOf(text, style, width), ...linesOf(warning, STYLES.warning, width)] };
    });

  const headingCells = [...columns.map(({ heading }) => heading), pageHeading].map((text) => ({ text }));
  const headings = { stacks: stacksOf(headingCells, STYLES.heading), isRow: true };
  const all = [
    across([...linesOf(title, STYLES.title), ...subtitles.flatMap((text) => linesOf(text, STYLES.subtitle))]),
    gap,
    headings,
    ...entries.map(({ cells }, entry) => ({ stacks: stacksOf(cells, STYLES.cell), isRow: true, entry })),
    ...notes.map((text) => across(linesOf(text, STYLES.note))),
  ];
  return { headings, all };
}

/** The headings are repeated where the table runs on to another page. */
function paginate({ headings, all }: Bands): Band[][] {
  const pages: Band[][] = [];
  let bands: Band[] = [];
  for (const band of all) {
    if ([...bands, band].reduce((sum, other) => sum + heightOf(other), 0) > TOP - FOOT_HEIGHT) {
      pages.push(bands);
      bands = band.isRow ? [headings] : [];
    }
    bands.push(band);
  }
  return [...pages, bands];
}

async function drawBand(page: PDFPage, band: Band, top: number, { write }: Lettering): Promise<void> {
  for (const { left, lines } of band.stacks) {
    let y = top - PADDING;
    for (const { text, style } of lines) {
      await write(page, text, COVER_MARGIN + left, y - style.size, style);
      y -= style.size * LEADING;
    }
  }
  const y = top - heightOf(band);
  if (band.isRow) page.drawLine({ ...RULE, start: { x: COVER_MARGIN, y }, end: { x: COVER_MARGIN + WIDTH, y } });
}
