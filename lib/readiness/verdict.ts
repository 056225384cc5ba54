import type { Check } from './check';
import type { Finding } from './finding';
import { runsOut } from './section';

/** What a finding can ask of the user or of the office. Each stands in the way. */
const OPEN_TALLIES = ['missing', 'belowGrade', 'toRenew', 'toAnswer', 'notVerified', 'inHand'] as const;
export type Tally = (typeof OPEN_TALLIES)[number] | 'inOrder' | 'waived' | 'notNeeded';

/** Each finding counts under one. */
export function tallyOf({ section, inHand }: Finding): Tally {
  if (section === 'valid') return 'inOrder';
  if (section === 'waived' || section === 'notNeeded' || section === 'toAnswer') return section;
  if (inHand && !inHand.endsTooSoon) return 'inHand';
  if (section === 'missing' || section === 'belowGrade') return section;
  return runsOut(section) || inHand ? 'toRenew' : 'notVerified';
}

/** It stands in the way, and nothing that would settle it is on its way. */
export function isInTheWay(finding: Finding): boolean {
  const tally = tallyOf(finding);
  return tally !== 'inHand' && OPEN_TALLIES.some((open) => open === tally);
}

/** How a finding that is in order rests on the user's word, if it does. */
export function ownWordOf({ section, held, isConfirmed }: Finding): 'picked' | 'confirmed' | null {
  if (section !== 'valid') return null;
  return held?.fit === 'picked' ? 'picked' : isConfirmed ? 'confirmed' : null;
}

export interface Verdict extends Record<Tally | 'picked' | 'confirmed', number> {
  /** The kinds that start with `no-` find no fault, and cannot know what else the job requires. */
  kind: 'not-ready' | 'nothing-to-check' | 'no-rank' | 'no-ship-type' | 'no-list' | 'ready';
  /** Including those that are waived. Null with no rank chosen. */
  required: number | null;
}

export function verdictOf({ job, list, findings }: Check): Verdict {
  const marks = findings.flatMap((finding) => [tallyOf(finding), ownWordOf(finding)]);
  const count = (mark: (typeof marks)[number]): number => marks.filter((other) => other === mark).length;
  const verdict = (kind: Verdict['kind']): Verdict => ({
    kind,
    required: job && findings.filter(({ requirement }) => requirement).length,
    missing: count('missing'),
    belowGrade: count('belowGrade'),
    toRenew: count('toRenew'),
    toAnswer: count('toAnswer'),
    notVerified: count('notVerified'),
    inHand: count('inHand'),
    inOrder: count('inOrder'),
    waived: count('waived'),
    notNeeded: count('notNeeded'),
    picked: count('picked'),
    confirmed: count('confirmed'),
  });
  if (OPEN_TALLIES.some((tally) => count(tally) > 0)) return verdict('not-ready');
  if (count('inOrder') === 0) return verdict('nothing-to-check');
  if (!job) return verdict('no-rank');
  if (job.shipType === null || job.shipType === 'tanker') return verdict('no-ship-type');
  return verdict(list.isStandIn ? 'no-list' : 'ready');
}

/** With no rank chosen, every document that has not been left out counts. */
export function progressOf(verdict: Verdict): { settled: number; total: number } {
  const settled = verdict.inOrder + verdict.waived;
  return { settled, total: verdict.required ?? OPEN_TALLIES.reduce((sum, tally) => sum + verdict[tally], settled) };
}

/** How many of the documents that count have expired, or will by sign-off. A renewal counts only once it is verified. */
export function countEndingEarly({ findings }: Check): number {
  const early = findings.filter(({ section }) => runsOut(section) && section !== 'afterSignOff');
  return new Set(early.map(({ held }) => held?.document.id)).size;
}
