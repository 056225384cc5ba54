import type { CoreTexts } from '../texts/core';
import { SEA_SERVICE_TEXTS } from '../texts/sea-service';
import type { Service } from './counting';
import { rankIn } from './ranks';
import { shipTypeNamed } from './ship-types';

/** "15 months 3 days". */
export function describeService({ months, days }: Pick<Service, 'months' | 'days'>, t: CoreTexts): string {
  const words = SEA_SERVICE_TEXTS[t.language];
  if (months === 0) return words.days(days);
  return days === 0 ? words.months(months) : `${words.months(months)} ${words.days(days)}`;
}

/** "458 days". */
export function describeDays({ totalDays }: Service, t: CoreTexts): string {
  return SEA_SERVICE_TEXTS[t.language].days(totalDays);
}

/** In any of its spellings, so "2/O" reads "Second Officer". */
export function describeWrittenRank(rank: string, t: CoreTexts): string {
  const known = rankIn(rank);
  return known ? t.job.ranks[known] : rank;
}

export function describeShipType(shipType: string | null, t: CoreTexts): string {
  if (shipType === null) return SEA_SERVICE_TEXTS[t.language].noShipType;
  const known = shipTypeNamed(shipType);
  return known ? t.job.shipTypes[known] : shipType;
}
