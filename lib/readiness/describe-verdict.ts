import type { CoreTexts } from '../texts/core';
import type { Verdict } from './verdict';

/** Fits on one line of the popup. */
export function describeVerdict(verdict: Verdict, t: CoreTexts): string {
  const lines = t.verdictLines;
  const { kind, required, inOrder, toRenew, notVerified, inHand, waived } = verdict;
  if (kind === 'ready') return waived > 0 ? lines.readyWithWaivers(waived) : lines.ready;
  if (kind !== 'not-ready') return lines[kind];
  if (required !== null) return lines.inOrder(inOrder, required);
  return toRenew > 0 ? lines.toRenew(toRenew) : lines.notVerified(notVerified + inHand);
}
