import { colorString, type PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import type { Cv } from '../../../cv/cv';
import { A4 } from '../../../scans/pdf/join-pages';
import type { Lettering } from '../lettering';
import { FOOT_HEIGHT } from '../sheets';
import { type Band, CV_MARGIN, heightOfBands, SMALLEST_SIZE, WIDTH } from './band';
import { bandsOf, PHOTO } from './bands';

const TOP = A4.long - CV_MARGIN;
const HEIGHT = TOP - FOOT_HEIGHT;

const ROOMY = { size: 9.5, padding: 4, gap: 20 };
const USUAL = { size: 8.5, padding: 3, gap: 15 };
const CLOSE = { size: 8, padding: 2.2, gap: 12 };
const CLOSEST = { size: SMALLEST_SIZE, padding: 1.6, gap: 10 };

/** In order of preference. A CV that fits in none of these ways takes as many pages as it needs. */
const WAYS = [
  { density: ROOMY, pages: 1 },
  { density: USUAL, pages: 1 },
  { density: CLOSE, pages: 1 },
  { density: USUAL, pages: 2 },
  { density: CLOSE, pages: 2 },
  { density: CLOSEST, pages: 2 },
];

function pagesOf(cv: Cv, { widthOf }: Lettering): Band[][] {
  const tried = new Map<typeof USUAL, Band[][]>();
  const setIn = (density: typeof USUAL): Band[][] => {
    const pages = tried.get(density) ?? paginate(bandsOf(cv, { ...density, widthOf }));
    tried.set(density, pages);
    return pages;
  };
  return setIn(WAYS.find(({ density, pages }) => setIn(density).length <= pages)?.density ?? CLOSE);
}

/** A section moves whole to the next page, where that costs no page and leaves no great gap. */
function paginate(sections: Band[][]): Band[][] {
  const [runOn, tidy] = [fill(sections, 0), fill(sections, HEIGHT / 4)];
  return tidy.length === runOn.length ? tidy : runOn;
}

function fill(sections: Band[][], greatestGap: number): Band[][] {
  const pages: Band[][] = [];
  let page: Band[] = [];
  const roomLeft = (): number => HEIGHT - heightOfBands(page);
  for (const section of sections) {
    for (const [index, run] of runsOf(section).entries()) {
      const together = index === 0 && roomLeft() < greatestGap ? section : run;
      if (page.length > 0 && heightOfBands(together) > roomLeft()) {
        pages.push(page);
        page = [...(run[0]?.reprise ?? [])];
      }
      page.push(...run);
    }
  }
  return [...pages, page];
}

/** The bands that stay together, unless that would leave half a page empty. */
function runsOf(bands: Band[]): Band[][] {
  const runs: Band[][] = [];
  for (const band of bands) {
    const run = runs.at(-1);
    if (run?.at(-1)?.keepsWithNext && heightOfBands([...run, band]) <= HEIGHT / 2) run.push(band);
    else runs.push([band]);
  }
  return runs;
}

/** Adds the CV, on as many pages as it takes. */
export async function addCv(pdf: PDFDocument, cv: Cv, lettering: Lettering): Promise<void> {
  for (const [index, bands] of pagesOf(cv, lettering).entries()) {
    const page = pdf.addPage([A4.short, A4.long]);
    if (index === 0 && cv.photo) await drawPhoto(page, cv.photo);
    let top = TOP;
    for (const band of bands) {
      await drawBand(page, band, top, lettering);
      top -= band.height;
    }
  }
}

async function drawBand(page: PDFPage, { boxes, lines }: Band, top: number, { write }: Lettering): Promise<void> {
  for (const { left, top: below, width, height, colour } of boxes) {
    page.drawRectangle({ x: CV_MARGIN + left, y: top - below - height, width, height, color: colorString(colour).rgb });
  }
  for (const { text, left, baseline, style } of lines) {
    if (text) await write(page, text, CV_MARGIN + left, top - baseline, style);
  }
}

/** Never cropped, since nothing here can tell where the face is. */
async function drawPhoto(page: PDFPage, jpeg: Blob): Promise<void> {
  const photo = await page.doc.embedJpg(await jpeg.arrayBuffer());
  const size = photo.scaleToFit(PHOTO.width, PHOTO.height);
  page.drawImage(photo, { ...size, x: CV_MARGIN + WIDTH - size.width, y: TOP - size.height });
}
