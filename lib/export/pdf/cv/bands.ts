import type { Cv, CvSection } from '../../../cv/cv';
import { cvPage } from '../../../texts/en/cv-page';
import type { TextStyle } from '../lettering';
import { type Band, COLOURS, heightOfLines, type Line, linesOf, type Setting, stackLines, WIDTH } from './band';
import { INSET, tableBands } from './table';

/** The shape of a passport photo, 35 by 45. */
export const PHOTO = { width: 70, height: 90 };
const BESIDE = 20;
const NAME_SIZES = [24, 20, 17];
/** A section this short is kept on one page. */
const SHORT_SECTION = 10;
/** So that a page neither ends nor begins with one row of a longer table. */
const FEWEST_ROWS = 2;

const space = (size: number): Line => ({ text: '', style: { size, colour: COLOURS.text } });

function headBand({ holder, title, rank, availability, contacts, photo }: Cv, setting: Setting): Band {
  const name = holder ?? title;
  const width = photo ? WIDTH - PHOTO.width - BESIDE : WIDTH;
  const nameStyle = (size: number): TextStyle => ({ size, colour: COLOURS.accent, isBold: true });
  const nameSize = NAME_SIZES.find((size) => setting.widthOf(name, nameStyle(size)) <= width);
  const plain = { size: 9.5, colour: COLOURS.text };
  const lines = [
    ...linesOf(name, nameStyle(nameSize ?? Math.min(...NAME_SIZES)), width, setting),
    space(1),
    ...linesOf(rank, { size: 13, colour: COLOURS.text, isBold: true }, width, setting),
    space(3),
    ...linesOf(availability, plain, width, setting),
    ...contacts.flatMap((text) => [space(2), ...linesOf(text, { ...plain, colour: COLOURS.quiet }, width, setting)]),
  ];
  const height = Math.max(heightOfLines(lines), photo ? PHOTO.height : 0);
  return { height, lines: stackLines(lines, (height - heightOfLines(lines)) / 2, () => 0), boxes: [] };
}

function titleBand({ title, aside }: CvSection, { size, gap, widthOf }: Setting): Band {
  const style = { size: size + 1.5, colour: COLOURS.accent, isBold: true };
  const baseline = gap + style.size;
  const height = baseline + 5;
  const asideStyle = { ...style, colour: COLOURS.text };
  return {
    height,
    lines: [
      { text: title.toUpperCase(), style, left: 0, baseline },
      ...(aside ? [{ text: aside, style: asideStyle, left: WIDTH - widthOf(aside, asideStyle), baseline }] : []),
    ],
    boxes: [{ left: 0, top: height - 0.9, width: WIDTH, height: 0.9, colour: COLOURS.accent }],
    keepsWithNext: true,
  };
}

function sideBySide(bands: Band[]): Band {
  const height = Math.max(...bands.map((band) => band.height));
  return {
    height,
    lines: bands.flatMap(({ lines }) => lines),
    // A rule stays at the foot of its row, which its neighbour may have made taller.
    boxes: bands.flatMap((band) => band.boxes.map((box) => ({ ...box, top: box.top + height - band.height }))),
    keepsWithNext: bands.some(({ keepsWithNext }) => keepsWithNext),
  };
}

function sectionBands(section: CvSection, setting: Setting): Band[] {
  const { size, padding } = setting;
  const width = (WIDTH + BESIDE) / section.tables.length - BESIDE;
  const tables = section.tables.map((table, index) =>
    tableBands(table, { left: index * (width + BESIDE), width }, setting),
  );
  const headings = tables.flatMap((table) => table.headings ?? []);
  const belowTitle =
    headings.length > 0 ? sideBySide(headings) : { height: padding + 1, lines: [], boxes: [], keepsWithNext: true };
  const reprise = [titleBand({ ...section, title: cvPage.continued(section.title) }, setting), belowTitle];
  const noteLines = linesOf(section.note ?? '', { size: size - 0.5, colour: COLOURS.quiet }, WIDTH, setting);
  const note = { height: heightOfLines(noteLines) + 4, lines: stackLines(noteLines, 4, () => INSET), boxes: [] };

  const count = Math.max(...tables.map(({ rows }) => rows.length));
  const rows = Array.from({ length: count }, (_, index): Band => {
    const band = sideBySide(tables.flatMap((table) => table.rows[index] ?? []));
    const after = count - 1 - index;
    const isNearAnEnd = count <= SHORT_SECTION || index < FEWEST_ROWS - 1 || after < FEWEST_ROWS;
    const keepsWithNext = after === 0 ? noteLines.length > 0 : band.keepsWithNext || isNearAnEnd;
    return { ...band, keepsWithNext, reprise };
  });
  return [titleBand(section, setting), belowTitle, ...rows, ...(noteLines.length > 0 ? [note] : [])];
}

/** Section by section. */
export function bandsOf(cv: Cv, setting: Setting): Band[][] {
  return [[headBand(cv, setting)], ...cv.sections.map((section) => sectionBands(section, setting))];
}
