import type { Texts } from '../texts/catalogue';
import { ASSUMPTIONS, type CheckOutcome, type CheckResult, type Judgement } from './result';

export function countOf(result: CheckResult, outcome: CheckOutcome): number {
  return ASSUMPTIONS.filter((assumption) => result[assumption].outcome === outcome).length;
}

export function describeTotals(result: CheckResult, t: Texts): string {
  return t.settings.serverCheck.totals(countOf(result, 'passed'), countOf(result, 'failed'), countOf(result, 'untold'));
}

export function describeCheckReason({ reason, failure }: Judgement, t: Texts): string | null {
  if (!reason) return null;
  const words = t.settings.serverCheck.reasons[reason];
  return failure ? `${words} (${[failure.call, failure.status, failure.kind].filter(Boolean).join(', ')})` : words;
}

/** The whole result as plain text, under a line that says what was checked. */
export function describeResult(result: CheckResult, heading: string, t: Texts): string {
  const words = t.settings.serverCheck;
  const lines = ASSUMPTIONS.flatMap((assumption) => {
    const { name, claim } = words.assumptions[assumption];
    const reason = describeCheckReason(result[assumption], t);
    return [`[${words.outcomes[result[assumption].outcome]}] ${name}: ${claim}`, ...(reason ? [`  ${reason}`] : [])];
  });
  return [heading, describeTotals(result, t), '', ...lines, '', words.notChecked].join('\n');
}
