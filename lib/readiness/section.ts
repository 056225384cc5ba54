import { type CalendarDate, plusMonths } from '../dates/calendar-date';
import type { Standing } from '../documents/standing';
import type { Contract } from './contract';

const RUNNING_OUT = ['expired', 'beforeSignOn', 'onBoard', 'afterSignOff'] as const;
/** Worst first. The last three do not stand in the way. */
export const SECTIONS = [
  'missing',
  'belowGrade',
  ...RUNNING_OUT,
  'toAnswer',
  'notVerified',
  'valid',
  'waived',
  'notNeeded',
] as const;
export type Section = (typeof SECTIONS)[number];

/** How far a document gets through the contract, from best to worst. */
export const LASTING = ['valid', 'afterSignOff', 'onBoard', 'beforeSignOn', 'notVerified', 'expired'] as const;
export type Lasting = (typeof LASTING)[number];

export function runsOut(section: Section | null): boolean {
  return RUNNING_OUT.some((problem) => problem === section);
}

/** Goes by the version in force. `margin` is the months that it must last after sign-off. */
export function lastingOf(document: Standing, contract: Contract, margin: number, today: CalendarDate): Lasting {
  if (document.validity === 'permanent') return 'valid';
  if (document.validity === 'expired') return 'expired';
  const expiry = document.inForce?.expiryDate;
  return expiry ? lastingUntil(expiry, contract, margin, today) : 'notVerified';
}

/** A document is valid through its expiry day. */
export function lastingUntil(expiry: CalendarDate, contract: Contract, margin: number, today: CalendarDate): Lasting {
  if (expiry < today) return 'expired';
  if (expiry < contract.signOn) return 'beforeSignOn';
  if (expiry < contract.signOff) return 'onBoard';
  return expiry < plusMonths(contract.signOff, margin) ? 'afterSignOff' : 'valid';
}
