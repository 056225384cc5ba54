// How one contract gives way to the next.
import type { CalendarDate } from '../dates/calendar-date';
import { type Contract, type ContractEntry, contractOf, datedContract, type Plan, stageOf } from './contract';

/** The next contract as planned, or else a blank one for the same job, with nothing waived, left out or answered. */
export function nextEntryOf(plan: Plan): ContractEntry {
  const { next, rank, shipType, picked, alsoNeeded, marginMonths } = plan;
  if (next) return next;
  const marginsChosenFor = Object.fromEntries(Object.keys(marginMonths).map((id) => [id, null]));
  const blank = { signOn: null, signOff: null, notNeeded: [], waivers: {}, answers: {} };
  return { ...blank, rank, shipType, picked, alsoNeeded, marginMonths, marginsChosenFor };
}

/** From on board, and for as long as one is planned. A past sign-off has to be answered first. */
export function canPlanNext(plan: Plan, today: CalendarDate): boolean {
  const contract = datedContract(plan);
  const stage = contract && stageOf(contract, today);
  return stage === 'onBoard' || (stage !== 'signedOff' && plan.next !== undefined);
}

/** It cannot have begun while the current one is open. */
export function nextContractOf({ next }: Plan, today: CalendarDate): Contract | null {
  const contract = next && contractOf(next, today);
  return contract && stageOf(contract, today) === 'joining' ? contract : null;
}

/** Puts the next contract in this one's place. Done twice, it leaves the next one alone. */
export function closing(plan: Plan, { signOn, signOff }: Contract): Plan {
  return plan.signOn === signOn && plan.signOff === signOff ? { ...nextEntryOf(plan), lastClosed: signOn } : plan;
}

/** Two contracts are never mixed, and a closed one stays closed. A rank or a type of ship alone is no contract yet. */
export function mergePlans(here: Plan, saved: Plan): Plan {
  if (here.signOn || here.signOff) {
    const lacksNext = here.signOn === saved.signOn && !here.next && saved.next;
    return lacksNext ? { ...here, next: saved.next } : here;
  }
  const open = saved.signOn === here.lastClosed ? saved.next : saved;
  if (!open) return here;
  const { rank, shipType, next, lastClosed } = here;
  const merged = { ...open, ...(next && { next }), ...(lastClosed && { lastClosed }) };
  // A dated contract keeps its own job, for which its waivers were given.
  const [first, second] = open.signOn ? [open, { rank, shipType }] : [{ rank, shipType }, open];
  return { ...merged, rank: first.rank ?? second.rank, shipType: first.shipType ?? second.shipType };
}
