// Text in any script. The fonts that every PDF viewer has cover Western Europe only, and fonts for the rest would weigh
// tens of megabytes. So the browser draws any other line, with the computer's own fonts, and it goes in as a picture.
import { colorString, type PDFDocument, type PDFImage, type PDFPage, StandardFonts } from '@cantoo/pdf-lib';
import { writeHiddenText } from './hidden-text';

const PIXELS_PER_POINT = 5;
/** In ems above and below the baseline, with room for stacked marks. */
const ASCENT = 1.3;
const DESCENT = 0.6;

export interface TextStyle {
  size: number;
  /** As in CSS. */
  colour: string;
  isBold?: boolean;
}

export interface Lettering {
  widthOf(text: string, style: TextStyle): number;
  /** One line, whose baseline starts at that point. */
  write(page: PDFPage, text: string, x: number, y: number, style: TextStyle): Promise<void>;
}

export function letteringFor(pdf: PDFDocument): Lettering {
  const regular = pdf.embedStandardFont(StandardFonts.Helvetica);
  const bold = pdf.embedStandardFont(StandardFonts.HelveticaBold);
  const characters = new Set(regular.getCharacterSet().map((code) => String.fromCodePoint(code)));
  const isStandard = (text: string): boolean => [...text].every((character) => characters.has(character));
  let ruler: OffscreenCanvasRenderingContext2D | undefined;
  // A stamp is the same on every page.
  const pictures = new Map<string, PDFImage>();

  function widthOf(text: string, style: TextStyle): number {
    // The library would allow for kerning, which it does not draw.
    const font = style.isBold ? bold : regular;
    if (isStandard(text)) return [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, style.size), 0);
    ruler ??= contextOf(1, 1);
    ruler.font = cssFont(style);
    return ruler.measureText(text).width / PIXELS_PER_POINT;
  }

  async function write(page: PDFPage, text: string, x: number, y: number, style: TextStyle): Promise<void> {
    const { size, colour, isBold } = style;
    if (isStandard(text)) {
      page.drawText(text, { x, y, size, font: isBold ? bold : regular, color: colorString(colour).rgb });
      return;
    }
    const width = widthOf(text, style);
    const key = JSON.stringify([text, style]);
    const picture = pictures.get(key) ?? (await pdf.embedPng(await pictureOf(text, width, style)));
    pictures.set(key, picture);
    page.drawImage(picture, { ...picture.scale(1 / PIXELS_PER_POINT), x: x - size, y: y - DESCENT * size });
    writeHiddenText(page, text, { x, y, width, size });
  }

  return { widthOf, write };
}

function cssFont({ size, isBold }: TextStyle): string {
  return `${isBold ? 'bold' : 'normal'} ${size * PIXELS_PER_POINT}px Helvetica, Arial, sans-serif`;
}

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d');
  if (!context) throw new Error('The canvas has no 2D context');
  return context;
}

/** Transparent, with an em to spare at each end for letters that overhang. */
async function pictureOf(text: string, width: number, style: TextStyle): Promise<ArrayBuffer> {
  const em = style.size * PIXELS_PER_POINT;
  const context = contextOf(width * PIXELS_PER_POINT + 2 * em, (ASCENT + DESCENT) * em);
  context.font = cssFont(style);
  context.fillStyle = style.colour;
  context.fillText(text, em, context.canvas.height - DESCENT * em);
  return (await context.canvas.convertToBlob()).arrayBuffer();
}
