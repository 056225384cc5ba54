import type { Standing } from '../documents/standing';
import type { OutboxItem } from '../outbox/item';
import type { CoreTexts } from '../texts/core';

const NEEDS = ['rejected', 'draft', 'stuck'] as const;

/** Why something will go no further until the user acts. */
export type Need = (typeof NEEDS)[number];
export type Needs = Record<Need, number>;

/** Null stands for a damaged item. */
function isStuck(item: OutboxItem | null): boolean {
  return item === null || item.state.step === 'attention';
}

export function needOf({ latest, validity }: Standing, queued: OutboxItem | null, putAway: boolean): Need | null {
  if (queued) return isStuck(queued) ? 'stuck' : null;
  if (putAway || validity === 'replaced') return null;
  return latest?.verification === 'rejected' || latest?.verification === 'draft' ? latest.verification : null;
}

/** Stuck work is counted in the outbox and not by its row, since a new document has none. */
export function needsOf(documents: { need: Need | null }[], outbox: Record<string, OutboxItem | null>): Needs {
  const count = (wanted: Need): number => documents.filter(({ need }) => need === wanted).length;
  return { rejected: count('rejected'), draft: count('draft'), stuck: Object.values(outbox).filter(isStuck).length };
}

/** Null when nothing needs the user. */
export function describeNeeds(needs: Needs, t: CoreTexts): string | null {
  const parts = NEEDS.filter((need) => needs[need] > 0).map((need) => t.documents.needs[need](needs[need]));
  return parts.length > 0 ? parts.join(', ') : null;
}
