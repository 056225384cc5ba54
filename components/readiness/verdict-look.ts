import type { Verdict } from '@/lib/readiness/check';
import type { Tone } from '../theme/theme';

export const VERDICT_TONES: Record<Verdict['kind'], Tone> = {
  'not-ready': 'red',
  unconfirmed: 'yellow',
  'nothing-on-file': 'grey',
  ready: 'green',
};
