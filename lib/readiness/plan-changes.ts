// What the user can say about a finding, each as a change to the plan.
import type { CalendarDate } from '../dates/calendar-date';
import type { Contract, ContractEntry } from './contract';
import type { Finding } from './finding';
import { type Held, shortfallOf } from './held';

type Change = Partial<ContractEntry>;

function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: _removed, ...others } = record;
  return others;
}

/** Writes both lists, so that the last contract's do not come back with the new date. */
function forThisContract({ notNeeded, waivers, signOff }: Contract, change: Change): Change {
  return { notNeeded, waivers, notNeededUntil: signOff, ...change };
}

/** `held` is the document whose shortfall is accepted. */
export function waiving(contract: Contract, key: string, held: Held | null): Change {
  const { signOn, signOff, waivers } = contract;
  return forThisContract(contract, {
    waivers: { ...waivers, [key]: { signOn, signOff, shortfall: shortfallOf(held) } },
  });
}

export function endingWaiver(contract: Contract, key: string): Change {
  return { waivers: without(contract.waivers, key) };
}

/** For a document that the list does not ask for. */
export function needing(contract: Contract, { key, requirement, held }: Finding, isNeeded: boolean): Change {
  const { id = key, name = null } = held?.document ?? {};
  const others = contract.alsoNeeded.filter((other) => other !== requirement?.own && other.id !== id);
  const notNeeded = contract.notNeeded.filter((other) => other !== id);
  return forThisContract(contract, {
    notNeeded: isNeeded ? notNeeded : [...notNeeded, id],
    alsoNeeded: isNeeded && contract.rank !== null ? [...others, { name: name ?? '', id }] : others,
  });
}

export function choosingMargin(
  { marginMonths, marginsChosenFor, signOn }: Contract,
  id: string,
  months: number,
): Change {
  return { marginMonths: { ...marginMonths, [id]: months }, marginsChosenFor: { ...marginsChosenFor, [id]: signOn } };
}

export function picking({ picked }: Contract, key: string, name: string | null): Change {
  return { picked: name ? { ...picked, [key]: name } : without(picked, key) };
}

export function answering({ answers }: Contract, key: string, answer: string): Change {
  return { answers: { ...answers, [key]: [...(answers[key] ?? []), answer] } };
}

export function askingAgain({ answers }: Contract, key: string): Change {
  return { answers: without(answers, key) };
}

/** What was said for one job says nothing of another. */
export function changingJob(job: Pick<Change, 'rank' | 'shipType'>): Change {
  return { ...job, waivers: {}, notNeeded: [] };
}

/** It is still the same voyage, so what it does not need stays left out. A waiver was for the old date, and lapses. */
export function extending({ signOn, notNeededUntil }: Contract, signOff: CalendarDate): Change {
  return { signOff, ...(notNeededUntil && notNeededUntil > signOn && { notNeededUntil: signOff }) };
}
