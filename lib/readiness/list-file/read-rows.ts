// Finds the list in a spreadsheet file.
import { DELIMITERS, delimitedRows, type SheetRow, workbookSheets } from '../../input/sheet-rows';
import type { ListFileTexts } from '../../texts/list-file';
import { isHeadingRow } from './columns';
import { faultIn, SheetFault } from './sheet-fault';

export async function workbookRows(file: Blob, words: ListFileTexts): Promise<SheetRow[]> {
  const sheets = await workbookSheets(file).catch((cause: unknown) => {
    throw new SheetFault(words.faults.notWorkbook, { cause });
  });
  const lists = sheets.filter(({ rows }) => rows.some(isHeadingRow));
  if (lists.length > 1) throw new SheetFault(words.faults.severalSheets(lists.map(({ name }) => name).join(', ')));
  return lists[0]?.rows ?? [];
}

/** The delimiter is the one that parts the headings. A title above them would mislead a guess from the first lines. */
export function csvRows(text: string, words: ListFileTexts): SheetRow[] {
  for (const delimiter of DELIMITERS) {
    const { rows, brokenRow } = delimitedRows(text, delimiter);
    if (!rows.some(isHeadingRow)) continue;
    if (brokenRow) throw faultIn({ number: brokenRow }, words.faults.quotes, words);
    return rows;
  }
  return [];
}
