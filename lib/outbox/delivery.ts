// What is remembered of work that has left the outbox.
import * as z from 'zod/mini';
import { DAY, MINUTE } from '../dates/durations';
import type { ListedDocument } from '../documents/document';
import { copiesOf } from './arrival';
import {
  isForReview,
  isNewDocument,
  nameOf,
  numberOf,
  type OutboxItem,
  outboxItemSchema,
  targetOf,
  withoutFile,
} from './item';

const DELIVERIES_REMEMBERED = 100;
/** When a list is fetched just to look for a late twin. Any other list is looked at too, for a day. */
const LOOKS_AFTER = [2 * MINUTE, 10 * MINUTE, 60 * MINUTE];

const text = z.optional(z.nullable(z.string()));

export const deliverySchema = z.object({
  id: z.string(),
  forReview: z.boolean(),
  name: text,
  number: text,
  /** When it was sent, and the version that it became, if the list could tell. */
  sent: z.optional(z.object({ at: z.number(), versionId: z.string() })),
  /** It was found on the server without having been sent from here. */
  sentElsewhere: z.optional(z.boolean()),
  /** `count` is how many of the batch have arrived, this one included. */
  batch: z.optional(z.object({ id: z.string(), count: z.number() })),
  /** Set while an earlier send of the same document may still arrive. */
  watch: z.optional(z.object({ item: outboxItemSchema, looksAt: z.array(z.number()), until: z.number() })),
});
export type Delivery = z.infer<typeof deliverySchema>;

export function deliveryOf({ id, work }: OutboxItem): Delivery {
  return { id, forReview: isForReview(work), name: nameOf(work), number: numberOf(work) };
}

function watchOf(item: OutboxItem, now: number): Delivery['watch'] {
  const { work } = item;
  if (!item.sentAgain || !isNewDocument(work)) return undefined;
  return {
    item: { ...item, work: { ...work, form: withoutFile(work.form) } },
    looksAt: LOOKS_AFTER.map((wait) => now + wait),
    until: now + DAY,
  };
}

function sentOf({ work, baseline, sentAt }: OutboxItem, list: ListedDocument[]): Delivery['sent'] {
  const keepsVersion = work.kind === 'submit' || work.form.mode === 'edit';
  const [versionId] = keepsVersion ? [targetOf(work)] : baseline ? copiesOf(work, baseline, list) : [];
  return versionId && sentAt !== undefined ? { at: sentAt, versionId } : undefined;
}

/** Newest first. `list` is the one that showed it to have arrived. */
export function withDelivery(earlier: Delivery[], item: OutboxItem, list: ListedDocument[], now: number): Delivery[] {
  const others = earlier.filter(({ id }) => id !== item.id);
  const before = others.find(({ batch }) => batch?.id === item.batch)?.batch?.count ?? 0;
  const batch = item.batch ? { id: item.batch, count: before + 1 } : undefined;
  const sentElsewhere = item.sentAt === undefined || undefined;
  const all = [
    { ...deliveryOf(item), sent: sentOf(item, list), sentElsewhere, batch, watch: watchOf(item, now) },
    ...others,
  ];
  return all.filter(({ watch }, index) => index < DELIVERIES_REMEMBERED || watch);
}

/** When a list is next to be fetched for a late twin. Infinity if never. */
export function nextLook(deliveries: Delivery[]): number {
  return Math.min(...deliveries.flatMap(({ watch }) => watch?.looksAt ?? []));
}

export function withLooksDone(deliveries: Delivery[], now: number): Delivery[] {
  return deliveries.map(({ watch, ...delivery }) => ({
    ...delivery,
    watch: watch && { ...watch, looksAt: watch.looksAt.filter((at) => at > now) },
  }));
}
