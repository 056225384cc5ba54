import * as z from 'zod/mini';
import { type CalendarDate, calendarDateSchema } from '../dates/calendar-date';
import type { ListedDocument } from '../documents/document';
import { documentKind } from '../pick-lists/kinds';
import { SHIP_TYPES } from './job';

export const MARGIN_MONTHS = [0, 1, 3, 6, 12] as const;

const texts = z.catch(z.array(z.string()), []);

/** What the user has said about their next contract. */
export const planSchema = z.object({
  rank: z.catch(z.nullable(z.string()), null),
  shipType: z.catch(z.nullable(z.enum(SHIP_TYPES)), null),
  signOn: z.catch(z.nullable(calendarDateSchema), null),
  signOff: z.catch(z.nullable(calendarDateSchema), null),
  /** By the master record's id. */
  marginMonths: z.catch(z.record(z.string(), z.number()), {}),
  /** Master records that are left out of the check while no rank is chosen. */
  notNeeded: texts,
  /** The keys of requirements. */
  waived: texts,
  /** The sign-off day of the contract that `notNeeded` and `waived` were chosen for. */
  notNeededUntil: z.catch(z.optional(calendarDateSchema), undefined),
  /** By a requirement's key, the name of the document that meets it. A name outlasts a rejected row, and an id does not. */
  picked: z.catch(z.record(z.string(), z.string()), {}),
  /** The names of documents that the voyage needs and the list does not, such as a visa. */
  alsoNeeded: texts,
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
  return { ...plan, signOn, signOff, ...(isNextContract && { notNeeded: [], waived: [] }) };
}

/** The change that leaves one thing out of this contract's check, or takes it back in. */
export function leavingOut(contract: Contract, list: 'notNeeded' | 'waived', key: string, out: boolean): Partial<Plan> {
  const { notNeeded, waived, signOff } = contract;
  return { notNeeded, waived, notNeededUntil: signOff, [list]: toggled(contract[list], key, out) };
}

export function toggled(keys: string[], key: string, included: boolean): string[] {
  return [...keys.filter((other) => other !== key), ...(included ? [key] : [])];
}

/** Crew managers commonly want six months left on the passport at sign-off. */
export function marginOf({ id, name }: ListedDocument, plan: Plan): number {
  return plan.marginMonths[id] ?? (documentKind(name ?? '') === 'passport' ? 6 : 0);
}
