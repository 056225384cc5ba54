import * as z from 'zod/mini';
import { calendarDateSchema } from '../dates/calendar-date';
import { listedDocumentSchema } from '../documents/document';
import { type Failure, failureSchema } from '../failure/failure';
import { filesOfForm, type SavedForm, savedFormSchema } from '../form/saved-form';
import { documentValuesSchema } from '../form/submission';
import type { Attachment } from '../scans/attachment';

const text = z.nullable(z.string());

export const saveSchema = z.object({
  kind: z.literal('save'),
  /** Kept whole, so that the item can go back to being a form. */
  form: savedFormSchema,
  values: documentValuesSchema,
  /** How the list will show these choices once the document has arrived. */
  issuer: text,
  place: text,
  forReview: z.boolean(),
  /** A renewal that was prepared early. */
  whenRenewalOpens: z.optional(z.boolean()),
});
export type Save = z.infer<typeof saveSchema>;

export const workSchema = z.discriminatedUnion('kind', [
  saveSchema,
  z.object({ kind: z.literal('submit'), versionId: z.string(), name: text, number: z.optional(text) }),
]);
export type Work = z.infer<typeof workSchema>;

/** All that the list shows of a save. */
const detailsSchema = z.object({
  name: text,
  number: text,
  issuedDate: text,
  expiryDate: text,
  issuer: text,
  place: text,
});
export type SentDetails = z.infer<typeof detailsSchema>;

/** What was on the server before a send. */
const baselineSchema = z.object({
  /** Every latest version in the list, and those that have since turned out to be another item's. */
  versionIds: z.array(z.string()),
  /** The row that the work is about. */
  row: z.nullable(listedDocumentSchema),
  /** What the server accepted from us between that list and this send. */
  accepted: z.optional(z.array(detailsSchema)),
});
export type Baseline = z.infer<typeof baselineSchema>;

const dueAt = z.number();
const failure = z.nullable(failureSchema);

const stateSchema = z.discriminatedUnion('step', [
  /** A renewal, until the day that it opens. */
  z.object({ step: z.literal('held'), until: calendarDateSchema }),
  z.object({ step: z.literal('waiting'), dueAt, failure }),
  z.object({ step: z.literal('sending'), startedAt: z.number() }),
  /** The outcome is unknown, and the list is to tell. */
  z.object({
    step: z.literal('checking'),
    dueAt,
    failure,
    absentOnce: z.boolean(),
    /** The answer, which may have been to a second copy that the browser sent unasked. */
    refusal: z.optional(failureSchema),
  }),
  /** Accepted. It stays in sight until the list shows it, or the user might enter it again. */
  z.object({ step: z.literal('sent'), dueAt, failure }),
  z.object({
    step: z.literal('attention'),
    reason: z.enum([
      'refused',
      'changed',
      'cannot-tell',
      'keeps-failing',
      'doubled',
      'file-gone',
      'file-outdated',
      'not-a-draft',
      'restored',
      'restored-in-doubt',
      'already-there',
    ]),
    failure,
    /** How many have arrived, if more than one. */
    copies: z.optional(z.number()),
  }),
]);
export type ItemState = z.infer<typeof stateSchema>;
export type AttentionReason = Extract<ItemState, { step: 'attention' }>['reason'];

export const outboxItemSchema = z.object({
  id: z.string(),
  queuedAt: z.number(),
  work: workSchema,
  state: stateSchema,
  /** Set from the first send that may have reached the server, or from a backup, which another computer may send. */
  baseline: z.nullable(baselineSchema),
  /** Setbacks in a row, which lengthen the wait. */
  setbacks: z.number(),
  /** Sends that ended with no answer. */
  lostSends: z.number(),
  /** The user knows that the document has changed on the server, and wants this sent anyway. */
  overridesChange: z.boolean(),
  /** The user knows that the list cannot tell whether it arrived, and wants it sent again. */
  overridesDoubt: z.optional(z.boolean()),
  /** When its latest send began. */
  sentAt: z.optional(z.number()),
  /** It was sent while an earlier send was unaccounted for, so that one may still arrive. */
  sentAgain: z.optional(z.boolean()),
  /** The same for all that one click took from the import list. */
  batch: z.optional(z.string()),
  /** Its state in the backup that it came from. Until the user confirms it, it is only looked for, and never sent. */
  backedUpAs: z.optional(stateSchema),
});
export type OutboxItem = z.infer<typeof outboxItemSchema>;

export function newItem(id: string, work: Work, now: number): OutboxItem {
  const state: ItemState = { step: 'waiting', dueAt: now, failure: null };
  return { id, queuedAt: now, work, state, baseline: null, setbacks: 0, lostSends: 0, overridesChange: false };
}

export function nameOf(work: Work): string | null {
  return work.kind === 'save' ? work.form.name : work.name;
}

export function numberOf(work: Work): string | null {
  return work.kind === 'save' ? work.values.number : (work.number ?? null);
}

export function fileOf(work: Work): Attachment | null {
  return work.kind === 'save' ? work.form.entries.file : null;
}

/** The file to send, and those that it was made from. */
export function filesOfItem({ work }: OutboxItem): { key: string }[] {
  return work.kind === 'save' ? filesOfForm(work.form) : [];
}

/** The existing version that the work edits, renews or submits. */
export function targetOf(work: Work): string | null {
  if (work.kind === 'submit') return work.versionId;
  return work.form.mode === 'create' ? null : (work.form.source?.versionId ?? null);
}

export function isNewDocument(work: Work): work is Save {
  return work.kind === 'save' && work.form.mode === 'create';
}

export function isEarlyRenewal(work: Work): boolean {
  return work.kind === 'save' && work.whenRenewalOpens === true;
}

export function reasonOf({ state }: OutboxItem): AttentionReason | null {
  return state.step === 'attention' ? state.reason : null;
}

/** The server has something that may be this very work. */
export function isInDoubt(item: OutboxItem): boolean {
  const reason = reasonOf(item);
  return reason === 'cannot-tell' || reason === 'restored-in-doubt' || reason === 'already-there';
}

export function isForReview(work: Work): boolean {
  return work.kind === 'submit' || work.forReview;
}

/** Saving a draft twice leaves it as saving it once does. */
export function isRepeatable(work: Work): boolean {
  return work.kind === 'save' && work.form.mode === 'edit' && !work.forReview;
}

export function hasArrived({ state }: OutboxItem): boolean {
  return state.step === 'sent' || (state.step === 'attention' && state.reason === 'doubled');
}

/** Still to be sent or settled, or sent and not yet in the list. */
export function isUnderWay(item: OutboxItem): boolean {
  return item.state.step === 'sent' || !hasArrived(item);
}

/** While it may be on the server already, changing and sending it would make a second copy. */
export function canReopen(item: OutboxItem): boolean {
  if (item.work.kind !== 'save' || hasArrived(item) || reasonOf(item) === 'not-a-draft') return false;
  return ['held', 'waiting', 'attention'].includes(item.state.step);
}

export function refusalOf({ state }: OutboxItem): Failure | null {
  return state.step === 'attention' && ['refused', 'not-a-draft'].includes(state.reason) ? state.failure : null;
}

export function withoutFile(form: SavedForm): SavedForm {
  return { ...form, entries: { ...form.entries, file: null, reading: null }, refusal: null };
}

/** The item as a form again, with the server's refusal if there was one. */
export function formOf(item: OutboxItem): SavedForm | null {
  if (item.work.kind !== 'save') return null;
  const { form } = item.work;
  if (reasonOf(item) === 'file-gone') return withoutFile(form);
  const failure = refusalOf(item);
  return { ...form, refusal: failure && { failure, entries: form.entries } };
}
