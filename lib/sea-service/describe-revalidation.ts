import { formatDate } from '../dates/format-date';
import type { CoreTexts } from '../texts/core';
import { SEA_SERVICE_TEXTS } from '../texts/sea-service';
import { describeService } from './describe-service';
import type { Revalidation, Shortfall } from './revalidation';

/** The verdict, in one phrase. */
export function describeOutcome({ verdict, tallies }: Revalidation, t: CoreTexts): string {
  const words = SEA_SERVICE_TEXTS[t.language].revalidation;
  if (verdict !== 'lacking' && verdict !== 'too-late') return words.verdicts[verdict];
  // The short rule is the nearer one only for someone who has begun on it, since it ties the service to certain months.
  const [nearest] = tallies
    .filter(({ served, withPlan }, index) => index === 0 || served.totalDays > 0 || withPlan)
    .flatMap(({ lacking, withPlan }) => {
      const left = withPlan?.lacking ?? lacking;
      return left ? [{ ...left, isPlanned: withPlan !== null }] : [];
    })
    .sort((a, b) => a.months - b.months || a.days - b.days);
  return nearest ? words[nearest.isPlanned ? 'lackingWithPlan' : 'lacking'](describeService(nearest, t)) : '';
}

export interface RuleLines {
  rule: string;
  figures: string[];
}

/** Once a rule is met, the others are left out. */
export function describeRules({ tallies, expiry }: Revalidation, t: CoreTexts): RuleLines[] {
  const { months, revalidation: words } = SEA_SERVICE_TEXTS[t.language];
  const figure = (label: string, service: Shortfall, lacking: Shortfall | null): string =>
    `${label}: ${describeService(service, t)}${lacking ? ` · ${words.lacking(describeService(lacking, t))}` : ''}`;
  const met = tallies.find(({ lacking }) => !lacking);
  return (met ? [met] : tallies).map(({ served, lacking, withPlan, from, ...rule }, index) => ({
    rule: words[index === 0 ? 'rule' : 'otherRule'](months(rule.months), formatDate(from, t), formatDate(expiry, t)),
    figures: [
      figure(words.served, served, lacking),
      ...(withPlan && lacking ? [figure(words.withPlan, withPlan.served, withPlan.lacking)] : []),
    ],
  }));
}

/** What counts, what was left out for doubt, and what to do if time has run out. */
export function describeNotes({ need, verdict, doubtful }: Revalidation, t: CoreTexts): string[] {
  const words = SEA_SERVICE_TEXTS[t.language].revalidation;
  const doubts = doubtful && [
    words.leftOut(describeService(doubtful.service, t)),
    ...doubtful.doubts.map((doubt) => words.doubts[doubt]),
  ];
  return [
    words.counted[need],
    ...(doubts && verdict !== 'enough' ? [doubts.join(' ')] : []),
    ...(verdict === 'too-late' ? [words.tooLate] : []),
  ];
}
