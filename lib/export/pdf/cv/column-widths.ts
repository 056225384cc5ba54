export interface ColumnNeeds {
  /** Of each of its cells on one line. */
  widths: number[];
  /** Any narrower, and a word or a date would be broken. */
  least: number;
}

/** The smallest cut, in points. */
const STEP = 2;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Shares out the room so that the rows take few lines. */
export function columnWidths(columns: ColumnNeeds[], room: number): number[] {
  const widths = columns.map((column) => Math.max(column.least, ...column.widths));
  const linesWith = (tried: number[]): number =>
    sum(
      (columns[0]?.widths ?? []).map((_, row) =>
        Math.max(...columns.map((column, index) => linesFor((column.widths[row] ?? 0) / (tried[index] ?? room)))),
      ),
    );
  while (sum(widths) > room) {
    // Deep cuts are tried as well as small ones, since one long name can hide a column that is mostly short.
    const before = linesWith(widths);
    const cuts = widths.flatMap((width, index) => {
      const most = Math.min(width - (columns[index]?.least ?? 0), sum(widths) - room + STEP);
      return (most < STEP ? [] : [most, most / 2, most / 4].filter((cut) => cut >= STEP)).map((cut) => ({
        index,
        cut,
        cost: (linesWith(widths.with(index, width - cut)) - before) / cut,
      }));
    });
    const [best] = cuts.sort((a, b) => a.cost - b.cost);
    if (!best) break;
    widths[best.index] = (widths[best.index] ?? 0) - best.cut;
  }
  const scale = room / sum(widths);
  return widths.map((width) => width * scale);
}

/** Words seldom fill a line, so a text that needs a second line needs more than its length says. */
function linesFor(lengthInLines: number): number {
  return lengthInLines <= 1 ? 1 : Math.ceil(lengthInLines * 1.15);
}
