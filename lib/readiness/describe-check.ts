import { formatDate } from '../dates/format-date';
import type { Standing } from '../documents/standing';
import { type Grade, ROMAN_LEVELS } from '../pick-lists/kinds';
import type { Texts } from '../texts/catalogue';
import type { Finding } from './check';
import { GUIDE_KINDS } from './general-guide';
import { knownRank } from './job';
import type { Requirement } from './requirement';
import type { Verdict } from './verdict';

/** A rank that the employer's list adds is shown as it is written there. */
export function describeRank(rank: string, t: Texts): string {
  const known = knownRank(rank);
  return known ? t.job.ranks[known] : rank;
}

export function describeRequirement({ key, name }: Requirement, t: Texts): string {
  const kind = GUIDE_KINDS.find((known) => known === key);
  return name ?? (kind ? t.job.documents[kind] : key);
}

/** The document's own name, unless it only stands in for what is required. */
export function titleOf({ requirement, held }: Finding, t: Texts): string {
  if (requirement && held?.fit !== 'is') return describeRequirement(requirement, t);
  return held?.document.name ?? t.documents.missing.name;
}

export function describeGrade({ department, level }: Grade): string {
  return `${department === 'deck' ? 'ANT' : 'ATT'} ${ROMAN_LEVELS[level - 1]?.toUpperCase()}`;
}

export function describeValidity({ validity, inForce, daysLeft }: Standing, t: Texts): string {
  if (validity === 'permanent') return t.documents.status.permanent;
  if (!inForce?.expiryDate || daysLeft === null) return t.readiness.noKnownValidity;
  return t.readiness[daysLeft < 0 ? 'expiredOn' : 'validUntil'](formatDate(inForce.expiryDate, t));
}

/** Everything that is not simply in order, such as "2 missing, 1 waived". No line ends on a number. */
export function describeTallies(verdict: Verdict, t: Texts): string {
  const leftOut = verdict.required === null ? 'notNeeded' : 'waived';
  return (['missing', 'toRenew', 'notVerified', 'inHand', leftOut] as const)
    .filter((tally) => verdict[tally] > 0)
    .map((tally) => t.readiness.counts[tally](verdict[tally]).replace(' ', '\u00a0'))
    .join(', ');
}
