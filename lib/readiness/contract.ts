import * as z from 'zod/mini';
import { type CalendarDate, calendarDateSchema } from '../dates/calendar-date';
import type { ListedDocument } from '../documents/document';

export const MARGIN_MONTHS = [0, 1, 3, 6, 12] as const;

/** What the user has said about their next contract. Documents are named by their master record's id. */
export const planSchema = z.object({
  signOn: z.catch(z.nullable(calendarDateSchema), null),
  signOff: z.catch(z.nullable(calendarDateSchema), null),
  marginMonths: z.catch(z.record(z.string(), z.number()), {}),
  notNeeded: z.catch(z.array(z.string()), []),
  /** The sign-off day of the contract that `notNeeded` was chosen for. */
  notNeededUntil: z.catch(z.optional(calendarDateSchema), undefined),
});
export type Plan = z.infer<typeof planSchema>;

export interface Contract extends Plan {
  signOn: CalendarDate;
  signOff: CalendarDate;
}

/** Null until there are two dates in order, and again once the contract is over. */
export function contractOf(plan: Plan, today: CalendarDate): Contract | null {
  const { signOn, signOff, notNeededUntil } = plan;
  if (!signOn || !signOff || signOff <= signOn || signOff < today) return null;
  // A visa that the last ship did not need must not be left out of the check for the next one.
  const isNextContract = notNeededUntil !== undefined && (signOn >= notNeededUntil || today > notNeededUntil);
  return { ...plan, signOn, signOff, notNeeded: isNextContract ? [] : plan.notNeeded };
}

/** Crew managers commonly want six months left on the passport at sign-off. */
export function marginOf({ id, name }: ListedDocument, plan: Plan): number {
  return plan.marginMonths[id] ?? (/passport|paspor/i.test(name ?? '') ? 6 : 0);
}
