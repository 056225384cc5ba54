import * as z from 'zod/mini';
import { type CalendarDate, calendarDateSchema } from '../dates/calendar-date';

const text = z.nullable(z.string());

export const versionSchema = z.object({
  id: z.string(),
  version: z.nullable(z.number()),
  number: text,
  issuedDate: z.nullable(calendarDateSchema),
  expiryDate: z.nullable(calendarDateSchema),
  issuer: text,
  place: text,
  /** One of `VERIFICATIONS`, or an unknown status as the server sent it. */
  verification: text,
  /** One of `EXPIRY_STATUSES` on the day of the fetch, or an unknown status as the server sent it. */
  expiryStatus: text,
  pending: z.boolean(),
});
export type Version = z.infer<typeof versionSchema>;

export const VERIFICATIONS = ['rejected', 'draft', 'waiting', 'verified'] as const;
export type Verification = (typeof VERIFICATIONS)[number];

/** Most urgent first. */
const EXPIRY_STATUSES = ['expired', 'twoWeeks', 'oneMonth', 'active', 'permanent'] as const;
export type ExpiryStatus = (typeof EXPIRY_STATUSES)[number];

export function knownVerification(status: string | null): Verification | undefined {
  return VERIFICATIONS.find((known) => known === status);
}

export function knownExpiryStatus(status: string | null): ExpiryStatus | undefined {
  return EXPIRY_STATUSES.find((known) => known === status);
}

export const listedDocumentSchema = z.object({
  /** The master record's id, which the history is asked by. Every other call takes a version's id. */
  id: z.string(),
  name: text,
  /** The catalogue's id for its kind. The API need not send it. */
  typeId: z.optional(z.string()),
  category: text,
  latest: z.nullable(versionSchema),
});
export type ListedDocument = z.infer<typeof listedDocumentSchema>;

const documentSchema = z.extend(listedDocumentSchema, {
  /** What stands behind a latest version that is not Verified. */
  earlier: z.union([versionSchema, z.enum(['none', 'unconfirmed'])]),
  /** Whether `earlier` was read from the history for this latest version and status. */
  historyChecked: z.boolean(),
});
export type CrewDocument = z.infer<typeof documentSchema>;

export const CARDS = ['active', 'oneMonth', 'twoWeeks', 'expired'] as const;
export type Card = (typeof CARDS)[number];
const countsSchema = z.record(z.enum(CARDS), z.number());
export type Counts = z.infer<typeof countsSchema>;

export const snapshotSchema = z.object({
  documents: z.array(documentSchema),
  serverCounts: countsSchema,
  fetchedAt: z.number(),
  fetchedOn: calendarDateSchema,
});
export type Snapshot = z.infer<typeof snapshotSchema>;

export const historySchema = z.object({
  name: text,
  versions: z.array(versionSchema),
  fetchedAt: z.number(),
});
export type History = z.infer<typeof historySchema>;

/** A permanent version has none, even if its record carries a stray date. */
export function expiryOf({
  expiryDate,
  expiryStatus,
}: Pick<Version, 'expiryDate' | 'expiryStatus'>): CalendarDate | null {
  return expiryStatus === 'permanent' ? null : expiryDate;
}
