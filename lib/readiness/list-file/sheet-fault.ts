import type { SheetRow } from '../../input/sheet-rows';
import { plainWords } from '../../pick-lists/kinds';
import type { ListFileTexts } from '../../texts/list-file';
import { MAX_NAME_LENGTH } from '../employer-list';

/** Why a spreadsheet is refused, in words for the clerk. */
export class SheetFault extends Error {}

export function faultIn({ number }: Pick<SheetRow, 'number'>, fault: string, words: ListFileTexts): SheetFault {
  return new SheetFault(words.faults.inRow(number, fault));
}

export function checkedName(name: string, row: SheetRow, words: ListFileTexts): string {
  if (name.includes('\uFFFD')) throw faultIn(row, words.faults.notUtf8(name), words);
  // A formula that failed leaves its error, such as #REF!.
  if (name.length > MAX_NAME_LENGTH || !/\p{L}/u.test(plainWords(name)) || /^#[A-Z/0]+[!?]?$/.test(name)) {
    throw faultIn(row, words.faults.badName(name.slice(0, MAX_NAME_LENGTH)), words);
  }
  return name;
}
