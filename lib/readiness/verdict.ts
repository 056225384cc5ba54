import { type Check, type Finding, isInHand } from './check';
import { runsOut } from './section';

/** What a finding asks of the user. Each counts under one. */
export const TALLIES = ['missing', 'toRenew', 'notVerified', 'inHand', 'inOrder', 'waived', 'notNeeded'] as const;
export type Tally = (typeof TALLIES)[number];

export function tallyOf({ section, held, queued }: Finding): Tally {
  if (section === 'valid') return 'inOrder';
  if (section === 'waived' || section === 'notNeeded') return section;
  if (isInHand(held?.document, queued)) return 'inHand';
  return runsOut(section) ? 'toRenew' : section === 'missing' ? 'missing' : 'notVerified';
}

export interface Verdict extends Record<Tally, number> {
  /** `no-rank` and `no-ship-type` find no fault, and cannot know what else the job requires. */
  kind: 'not-ready' | 'nothing-to-check' | 'no-rank' | 'no-ship-type' | 'ready';
  /** Including those that are waived. Null with no rank chosen. */
  required: number | null;
}

export function verdictOf({ job, findings }: Check): Verdict {
  const tallies = findings.map(tallyOf);
  const count = (tally: Tally): number => tallies.filter((other) => other === tally).length;
  const counts = {
    missing: count('missing'),
    toRenew: count('toRenew'),
    notVerified: count('notVerified'),
    inHand: count('inHand'),
    inOrder: count('inOrder'),
    waived: count('waived'),
    notNeeded: count('notNeeded'),
  };
  const needed = findings.length - counts.notNeeded;
  const verdict = (kind: Verdict['kind']): Verdict => ({ kind, required: job && needed, ...counts });
  if (counts.inOrder + counts.waived < needed) return verdict('not-ready');
  if (counts.inOrder === 0) return verdict('nothing-to-check');
  return verdict(!job ? 'no-rank' : job.shipType ? 'ready' : 'no-ship-type');
}
