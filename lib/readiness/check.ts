import { type CalendarDate, plusMonths } from '../dates/calendar-date';
import { type Standing, withoutReplaced } from '../documents/standing';
import { type Contract, marginOf } from './contract';

const PROBLEMS = ['expired', 'beforeSignOn', 'onBoard', 'afterSignOff'] as const;
export const SECTIONS = [...PROBLEMS, 'notVerified', 'valid', 'notNeeded'] as const;
export type Section = (typeof SECTIONS)[number];

/** Goes by the version in force, which is valid through its expiry day. */
export function sectionOf(document: Standing, contract: Contract, today: CalendarDate): Section {
  if (contract.notNeeded.includes(document.id)) return 'notNeeded';
  if (document.validity === 'permanent') return 'valid';
  if (document.validity === 'expired') return 'expired';
  const expiry = document.inForce?.expiryDate;
  if (!expiry) return 'notVerified';
  if (expiry < today) return 'expired';
  if (expiry < contract.signOn) return 'beforeSignOn';
  if (expiry < contract.signOff) return 'onBoard';
  return expiry < plusMonths(contract.signOff, marginOf(document, contract)) ? 'afterSignOff' : 'valid';
}

export interface Verdict {
  kind: 'not-ready' | 'unconfirmed' | 'nothing-on-file' | 'ready';
  toRenew: number;
  notVerified: number;
  notNeeded: number;
}

export function verdictOf(documents: Standing[], contract: Contract, today: CalendarDate): Verdict {
  const sections = withoutReplaced(documents).map((document) => sectionOf(document, contract, today));
  const countIn = (...wanted: Section[]): number => sections.filter((section) => wanted.includes(section)).length;
  const toRenew = countIn(...PROBLEMS);
  const notVerified = countIn('notVerified');
  const allClear = sections.includes('valid') ? 'ready' : 'nothing-on-file';
  const kind = toRenew > 0 ? 'not-ready' : notVerified > 0 ? 'unconfirmed' : allClear;
  return { kind, toRenew, notVerified, notNeeded: countIn('notNeeded') };
}
