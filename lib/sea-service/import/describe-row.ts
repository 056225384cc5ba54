import { formatDate } from '../../dates/format-date';
import type { Texts } from '../../texts/catalogue';
import { VOYAGE_IMPORT_TEXTS } from '../../texts/voyage-import';
import { serviceOf } from '../counting';
import { describeService, describeShipType, describeWrittenRank } from '../describe-service';
import type { ReviewRow } from './review';

const joined = (parts: (string | number | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** Everything that would be saved. A row that still asks has only enough to find it by. */
export function describeVoyageRow({ voyage, draft, asked }: ReviewRow, t: Texts): { name: string; lines: string[] } {
  if (!voyage) {
    const { ship, rank, signOn, signOff } = draft.texts;
    const dates = asked.includes('signOn') ? [] : [`${signOn} – ${signOff}`];
    const name = joined([
      ship || VOYAGE_IMPORT_TEXTS[t.language].row(draft.number),
      rank && describeWrittenRank(rank, t),
    ]);
    return { name, lines: dates };
  }
  const { ship, rank, signOn, signOff, shipType, flag, imo, grossTonnage, enginePower, company } = voyage;
  const length = describeService(serviceOf([voyage]), t).replaceAll(' ', '\u00A0');
  const lines = [
    joined([`${formatDate(signOn, t)} – ${formatDate(signOff, t)}`, length]),
    joined([
      shipType && describeShipType(shipType, t),
      flag,
      imo && `IMO ${imo}`,
      grossTonnage && `${grossTonnage.toLocaleString(t.language)} GT`,
      enginePower,
      company,
    ]),
  ];
  return { name: joined([ship, describeWrittenRank(rank, t)]), lines: lines.filter(Boolean) };
}
