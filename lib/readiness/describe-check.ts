import { type Grade, ROMAN_LEVELS } from '../pick-lists/kinds';
import type { Texts } from '../texts/catalogue';
import type { CoreTexts } from '../texts/core';
import type { Check } from './check';
import { GUIDE_KINDS } from './general-guide';
import { knownRank } from './job';
import type { Requirement } from './requirement';
import { countEndingEarly, type Verdict, verdictOf } from './verdict';

/** A rank that the employer's list adds is shown as it is written there. */
export function describeRank(rank: string, t: Texts): string {
  const known = knownRank(rank);
  return known ? t.job.ranks[known] : rank;
}

export function describeRequirement({ key, name }: Requirement, t: CoreTexts): string {
  const kind = GUIDE_KINDS.find((known) => known === key);
  return name ?? (kind ? t.job.documents[kind] : key);
}

export function describeGrade({ department, level }: Grade): string {
  return `${department === 'deck' ? 'ANT' : 'ATT'} ${ROMAN_LEVELS[level - 1]?.toUpperCase()}`;
}

/** Whoever is on board has sailed, so the question is then what lasts until sign-off. */
export function describeVerdict(check: Check, t: Texts): string {
  const { verdicts, onBoard } = t.readiness;
  const { kind } = verdictOf(check);
  if (!check.isOnBoard || (kind !== 'ready' && kind !== 'not-ready')) return verdicts[kind];
  const endingEarly = countEndingEarly(check);
  return endingEarly > 0 ? onBoard.endingEarly(endingEarly) : onBoard.verdicts[kind];
}

/** What the verdict takes the user's word for, such as "1 waived, 2 confirmed by you". No line ends on a number. */
export function describeOwnWord(verdict: Verdict, t: Texts): string {
  const leftOut = verdict.required === null ? 'notNeeded' : 'waived';
  return ([leftOut, 'picked', 'confirmed'] as const)
    .filter((tally) => verdict[tally] > 0)
    .map((tally) => t.readiness.counts[tally](verdict[tally]).replace(' ', '\u00a0'))
    .join(', ');
}
