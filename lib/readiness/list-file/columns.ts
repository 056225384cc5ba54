// What each column of the spreadsheet holds.
import type { SheetRow } from '../../input/sheet-rows';
import type { ListFileTexts } from '../../texts/list-file';
import { RANKS } from '../job';
import { nearest, SLIP } from './nearest';
import { checkedName, faultIn } from './sheet-fault';
import { HEADINGS, headings, isAside, isTick, meansAll, ranks } from './sheet-words';

export type ListColumn = { heading: string; index: number } & (
  | { holds: (typeof HEADINGS)[number] | 'allRanks' | 'aside' | 'unused' }
  | { holds: 'rank' | 'otherRank'; rank: string }
);

export function isHeadingRow({ cells }: SheetRow): boolean {
  return (
    cells.some((cell) => headings.keyOf(cell) === 'document') &&
    cells.some((cell) => ranks.keyOf(cell) || meansAll(cell))
  );
}

export function columnsOf(header: SheetRow, body: SheetRow[], words: ListFileTexts): ListColumn[] {
  const absentNames = [
    ...RANKS.filter((rank) => !header.cells.some((cell) => ranks.keyOf(cell) === rank)).flatMap(ranks.namesOf),
    ...HEADINGS.filter((key) => !header.cells.some((cell) => headings.keyOf(cell) === key)).flatMap(headings.namesOf),
  ];
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);

  return Array.from({ length: width }, (_, index): ListColumn => {
    const heading = header.cells[index] ?? '';
    const [holds, rank] = [headings.keyOf(heading), ranks.keyOf(heading)];
    if (holds && header.cells.slice(0, index).some((cell) => headings.keyOf(cell) === holds)) {
      throw faultIn(header, words.faults.twice(heading), words);
    }
    if (holds) return { heading, index, holds };
    if (rank) return { heading, index, holds: 'rank', rank };
    if (meansAll(heading)) return { heading, index, holds: 'allRanks' };
    if (isAside(heading)) return { heading, index, holds: 'aside' };

    // "Mastr" must not become a rank of its own, and leave the Master without the company's requirements.
    const meant = nearest(heading, absentNames, SLIP);
    if (meant) throw faultIn(header, `${words.faults.misspeltHeading(heading)} ${words.names.nearest(meant)}`, words);
    const isNumbering = body.some(({ cells }) => cells[index] === '2');
    const ticked = isNumbering ? undefined : body.find(({ cells }) => isTick(cells[index] ?? ''));
    if (!ticked) return { heading, index, holds: heading ? 'unused' : 'aside' };
    if (!heading) throw faultIn(ticked, words.faults.noHeading, words);
    return { heading, index, holds: 'otherRank', rank: checkedName(heading, header, words) };
  });
}
