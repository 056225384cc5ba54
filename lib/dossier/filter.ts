import { CARDS } from '../documents/document';
import { cardOf } from '../documents/standing';
import type { Texts } from '../texts/catalogue';
import type { Dossier } from './dossier';
import { isListed } from './put-away';

/** As they are written in the dashboard's address. */
export const STATUS_FILTERS = [...CARDS, 'needs-you', 'put-away'] as const;
export type StatusFilter = (typeof STATUS_FILTERS)[number];

export function passesFilter(document: Dossier, filter: StatusFilter | null): boolean {
  if (filter === null) return isListed(document);
  if (filter === 'needs-you') return document.need !== null;
  return filter === 'put-away' ? document.putAway : cardOf(document.validity) === filter;
}

export function describeFilter(filter: StatusFilter, t: Texts): string {
  const { needs, putAway, status } = t.documents;
  if (filter === 'needs-you') return needs.title;
  return filter === 'put-away' ? putAway.status : status[filter];
}
