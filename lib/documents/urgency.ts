import type { Standing, Validity } from './standing';

const BY_URGENCY: Validity[] = [
  'expired',
  'twoWeeks',
  'oneMonth',
  'unconfirmed',
  'unverified',
  'active',
  'permanent',
  'replaced',
];

// Wider than any span of days between two dates.
const RANK_WIDTH = 10_000_000;

/** Lower is more urgent: by status, and within a status by the days left. */
export function urgencyOf({ validity, daysLeft }: Standing): number {
  return BY_URGENCY.indexOf(validity) * RANK_WIDTH + (daysLeft ?? 0);
}

export function mostUrgentFirst<Document extends Standing>(documents: Document[]): Document[] {
  return documents.toSorted((a, b) => urgencyOf(a) - urgencyOf(b));
}
