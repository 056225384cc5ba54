import * as z from 'zod/mini';
import { type CalendarDate, calendarDateSchema } from '../dates/calendar-date';
import { SHIP_TYPES } from './job';

export const MARGIN_MONTHS = [0, 1, 3, 6, 12] as const;

const date = z.catch(z.nullable(calendarDateSchema), null);

/** It holds only for the dates and the shortfall that the user saw. A null shortfall was not noted. */
const waiverSchema = z.object({ signOn: date, signOff: date, shortfall: z.nullable(z.string()) });

/** What the user has said about one contract. */
const entrySchema = z.object({
  ship: z.catch(z.optional(z.string()), undefined),
  rank: z.catch(z.nullable(z.string()), null),
  /** Plain `tanker` can no longer be chosen. */
  shipType: z.catch(z.nullable(z.enum([...SHIP_TYPES, 'tanker'])), null),
  signOn: date,
  signOff: date,
  /** By the master record's id. */
  marginMonths: z.catch(z.record(z.string(), z.number()), {}),
  /** By the same id, the sign-on day of the contract that a margin was chosen for. Null for one that is over. */
  marginsChosenFor: z.catch(z.optional(z.record(z.string(), date)), undefined),
  /** Master records that the user has said this voyage does not need. */
  notNeeded: z.catch(z.array(z.string()), []),
  /** By a requirement's key. */
  waivers: z.catch(z.record(z.string(), waiverSchema), {}),
  /** The sign-off day of the contract that `notNeeded` and `waivers` were chosen for. */
  notNeededUntil: z.catch(z.optional(calendarDateSchema), undefined),
  /** By a requirement's key, the name of the document that meets it. A name outlasts a rejected row, and an id does not. */
  picked: z.catch(z.record(z.string(), z.string()), {}),
  /** By a finding's key, what the user has answered to its questions. */
  answers: z.catch(z.record(z.string(), z.array(z.string())), {}),
  /** Documents that the voyage needs and the list does not, such as a visa. The name stands in when the id is gone. */
  alsoNeeded: z.catch(z.array(z.object({ name: z.string(), id: z.nullable(z.string()) })), []),
});
export type ContractEntry = z.infer<typeof entrySchema>;

/** The current contract, and what comes before and after it. */
export const planSchema = z.extend(entrySchema, {
  next: z.catch(z.optional(entrySchema), undefined),
  /** The sign-on day of the contract that was closed last, so that a backup does not bring it back. */
  lastClosed: z.catch(z.optional(calendarDateSchema), undefined),
});
export type Plan = z.infer<typeof planSchema>;

export interface Contract extends ContractEntry {
  signOn: CalendarDate;
  signOff: CalendarDate;
}

/** `signedOff` goes by the planned day. Only the user can say that it happened. */
export type Stage = 'joining' | 'onBoard' | 'signedOff';

/** The sign-on day is the last of joining, and the sign-off day the last on board. */
export function stageOf({ signOn, signOff }: Contract, today: CalendarDate): Stage {
  return today <= signOn ? 'joining' : today <= signOff ? 'onBoard' : 'signedOff';
}

/** Null until there are two dates in order. */
export function datedContract(entry: ContractEntry): Contract | null {
  const { signOn, signOff } = entry;
  return signOn && signOff && signOn < signOff ? { ...entry, signOn, signOff } : null;
}

/** The contract whose sign-off day has passed, and which waits for the user to say how it ended. */
export function endedContract(entry: ContractEntry, today: CalendarDate): Contract | null {
  const contract = datedContract(entry);
  return contract && stageOf(contract, today) === 'signedOff' ? contract : null;
}

/** The contract to check documents against. Null once its sign-off day has passed. */
export function contractOf(entry: ContractEntry, today: CalendarDate): Contract | null {
  const contract = datedContract(entry);
  if (!contract || stageOf(contract, today) === 'signedOff') return null;
  const { signOn, notNeededUntil } = contract;
  // A visa that the last ship did not need must not be left out of the check for the next one.
  const isNextContract = notNeededUntil !== undefined && (signOn >= notNeededUntil || today > notNeededUntil);
  return { ...contract, ...(isNextContract && { notNeeded: [], waivers: {} }) };
}
