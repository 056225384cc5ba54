// The tables that Word, Excel and browsers put on the clipboard. Their plain text cannot tell a cell's line from a row.
import { rowsOf, type Sheet } from '../../input/sheet-rows';

/** A selection of whole rows in Excel has thousands of empty columns. */
const MOST_COLUMNS = 100;

/** A cell that spans rows holds for each of them. One that spans columns is in the first, as in a spreadsheet. */
function gridOf({ rows }: HTMLTableElement): string[][] {
  const grid: string[][] = Array.from(rows, () => []);
  for (const [top, { cells }] of [...rows].entries()) {
    let left = 0;
    for (const { textContent, rowSpan, colSpan } of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      const right = Math.min(left + colSpan, MOST_COLUMNS);
      for (const line of grid.slice(top, top + Math.max(rowSpan, 1))) {
        for (let column = left; column < right; column++) line[column] = column === left ? textContent : '';
      }
      left = right;
    }
  }
  return grid.map((line) => Array.from(line));
}

/** A parsed document runs no script and loads nothing. */
export function htmlTables(html: string): Sheet[] {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const hidden of page.querySelectorAll('style, script')) hidden.remove();
  for (const line of page.querySelectorAll('br, p, div, li')) line.after(' ');
  const grids: string[][][] = [];
  for (const grid of [...page.querySelectorAll<HTMLTableElement>('table:not(:has(table))')].map(gridOf)) {
    const before = grids.at(-1);
    // Word's tables are often cut in two at the end of a page.
    if (before && before.at(-1)?.length === grid[0]?.length) grids[grids.length - 1] = before.concat(grid);
    else grids.push(grid);
  }
  return grids.map((grid) => ({ name: '', rows: rowsOf(grid) }));
}
