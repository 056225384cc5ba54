// From a sheet of documents against ranks to the list's one format.
import type { SheetRow } from '../../input/sheet-rows';
import type { ListFileTexts } from '../../texts/list-file';
import type { WrittenList, WrittenRow } from '../employer-list';
import { RANKS } from '../job';
import { columnsOf, isHeadingRow, type ListColumn } from './columns';
import { labelIn, labelledIn } from './labelled';
import { checkedName, faultIn, SheetFault } from './sheet-fault';
import { isTick, meansAll, shipTypes } from './sheet-words';

export interface SheetContents {
  written: WrittenList;
  email?: string;
  whatsApp?: string;
  /** What was left out or assumed. */
  notes: string[];
}

const MOST_NAMED = 40;

function cellOf({ cells }: SheetRow, columns: ListColumn[], holds: ListColumn['holds']): string {
  const cell = cells[columns.find((column) => column.holds === holds)?.index ?? -1] ?? '';
  return /^\p{Pd}+$/u.test(cell) ? '' : cell;
}

const partsOf = (cell: string, separator: RegExp): string[] =>
  cell
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

function tickedIn(row: SheetRow, columns: ListColumn[], words: ListFileTexts): ListColumn[] {
  return columns
    .filter((column) => 'rank' in column || column.holds === 'allRanks')
    .filter(({ index, heading }) => {
      const cell = row.cells[index] ?? '';
      const tick = isTick(cell);
      if (tick === undefined) throw faultIn(row, words.faults.notTick(cell, heading), words);
      return tick;
    });
}

function shipTypesIn(row: SheetRow, columns: ListColumn[], words: ListFileTexts): string[] | undefined {
  const cell = cellOf(row, columns, 'shipTypes');
  const types = (meansAll(cell) ? [] : partsOf(cell, /[;,/&]| (?:and|dan) /i)).map((written) => {
    const type = shipTypes.keyOf(written);
    if (!type) throw faultIn(row, words.problems.unknownShipType(written), words);
    return type;
  });
  return types.length > 0 ? types : undefined;
}

const ranksOf = (columns: ListColumn[]): string[] => [
  ...new Set(columns.flatMap((column) => ('rank' in column ? column.rank : []))),
];

/** Null for a row with no tick. */
function requirementIn(row: SheetRow, columns: ListColumn[], words: ListFileTexts): WrittenRow | null {
  const ticked = tickedIn(row, columns, words);
  if (ticked.length === 0) return null;
  const document = cellOf(row, columns, 'document');
  if (!document) throw faultIn(row, words.faults.noDocument, words);
  const others = partsOf(cellOf(row, columns, 'alsoMetBy'), /;/).map((name) => checkedName(name, row, words));
  const ranks = ranksOf(ticked).sort();
  const isForAll =
    ticked.some(({ holds }) => holds === 'allRanks') ||
    [...RANKS, ...ranksOf(columns)].every((rank) => ranks.includes(rank));
  return {
    document: checkedName(document, row, words),
    alsoMetBy: others.length > 0 ? others : undefined,
    ranks: isForAll ? undefined : ranks,
    shipTypes: shipTypesIn(row, columns, words),
  };
}

function noteOn(names: string[], say: (names: string) => string): string[] {
  const shown = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `+${names.length - MOST_NAMED}`] : names;
  return names.length > 0 ? [say(shown.join(', '))] : [];
}

export function readSheet(rows: SheetRow[], words: ListFileTexts): SheetContents {
  const header = rows.find(isHeadingRow);
  if (!header) throw new SheetFault(words.faults.noHeadings);
  const below = rows.filter((row) => row.number > header.number && !labelIn(row));
  // Headings are often repeated on each printed page. Different ones are refused as bad ticks.
  const body = below.filter(({ cells }) => cells.join() !== header.cells.join());
  const { name, email, whatsApp } = labelledIn(rows, words);
  const columns = columnsOf(header, body, words);
  const read = body.map((row) => ({ row, requirement: requirementIn(row, columns, words) }));
  const requirements = read.flatMap(({ requirement }) => requirement ?? []);
  if (requirements.length === 0) throw new SheetFault(words.faults.noTicks);

  const otherRanks = ranksOf(columns.filter(({ holds }) => holds === 'otherRank'));
  // A rank that the sheet forgets must not be ready with no certificate.
  const guideRanks = RANKS.filter(
    (rank) => !ranksOf(columns).includes(rank) || !requirements.some(({ ranks }) => !ranks || ranks.includes(rank)),
  );
  const unticked = read.map(({ row, requirement }) => (requirement ? '' : cellOf(row, columns, 'document')));
  const unused = columns.filter(({ holds }) => holds === 'unused').map(({ heading }) => heading);
  return {
    written: { name, otherRanks, guideRanks, requirements },
    email,
    whatsApp,
    notes: [
      ...noteOn(otherRanks, words.notes.otherRanks),
      ...noteOn(
        guideRanks.map((rank) => words.job.ranks[rank]),
        words.notes.guideRanks,
      ),
      ...noteOn(unused, words.notes.unusedColumns),
      ...noteOn(unticked.filter(Boolean), words.notes.unticked),
    ],
  };
}
