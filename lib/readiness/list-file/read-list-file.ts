// Takes an employer's list as .xlsx, CSV or JSON, for the options page and for `npm run policy`.

import { isWorkbookName, type SheetRow } from '../../input/sheet-rows';
import type { Typed } from '../../input/typed';
import type { ListFileTexts } from '../../texts/list-file';
import { parseEmployerList } from '../employer-list';
import type { RequirementList } from '../requirement';
import { describeListProblem } from './describe-problem';
import { csvRows, workbookRows } from './read-rows';
import { readSheet, type SheetContents } from './read-sheet';
import { SheetFault } from './sheet-fault';

const MAX_FILE_BYTES = 2 * 1024 * 1024;

export interface ListFile extends Omit<SheetContents, 'written'> {
  /** JSON on one line, since a string in a .reg file cannot hold a line break. */
  text: string;
  list: RequirementList;
}

function fromJson(json: string, words: ListFileTexts, extras: Omit<SheetContents, 'written'>): Typed<ListFile> {
  const { list, problem } = parseEmployerList(json);
  if (!list) return { problem: describeListProblem(problem, words) };
  return { value: { ...extras, list, text: JSON.stringify(JSON.parse(json)) } };
}

function fromRows(rows: SheetRow[], words: ListFileTexts): Typed<ListFile> {
  const { written, ...extras } = readSheet(rows, words);
  return fromJson(JSON.stringify(written), words, extras);
}

export async function readListFile(file: File, words: ListFileTexts): Promise<Typed<ListFile>> {
  if (file.size > MAX_FILE_BYTES) return { problem: words.faults.tooLarge };
  try {
    if (isWorkbookName(file.name)) return fromRows(await workbookRows(file, words), words);
    const text = await file.text();
    const isJson = /\.json$/i.test(file.name) || text.trim().startsWith('{');
    return isJson ? fromJson(text.trim(), words, { notes: [] }) : fromRows(csvRows(text, words), words);
  } catch (error) {
    if (error instanceof SheetFault) return { problem: error.message };
    throw error;
  }
}
