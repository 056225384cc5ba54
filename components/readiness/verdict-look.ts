import type { Verdict } from '@/lib/readiness/check';
import type { Texts } from '@/lib/texts/catalogue';
import type { Tone } from '../theme/tone';

export const VERDICT_TONES: Record<Verdict['kind'], Tone> = {
  'not-ready': 'red',
  unconfirmed: 'yellow',
  'nothing-on-file': 'grey',
  ready: 'green',
};

export function describeVerdict({ kind, toRenew, notVerified }: Verdict, t: Texts): string {
  const { verdicts } = t.readiness;
  if (kind === 'not-ready') return verdicts[kind](toRenew);
  return kind === 'unconfirmed' ? verdicts[kind](notVerified) : verdicts[kind];
}
