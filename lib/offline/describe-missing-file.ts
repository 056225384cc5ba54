import { describeFailure } from '../failure/describe-failure';
import type { Failure } from '../failure/failure';
import type { Texts } from '../texts/catalogue';

export function isLinkDown({ kind }: Failure): boolean {
  return kind === 'unreachable' || kind === 'timeout' || kind === 'captive-portal';
}

/** Why a file could not be had. With no link, what the user needs to hear is that it is not here. */
export function describeMissingFile(failure: Failure, t: Texts): string {
  if (!isLinkDown(failure)) return describeFailure(failure, t);
  return failure.kind === 'captive-portal' ? `${t.offline.notHere} ${t.failures.captivePortal}` : t.offline.notHere;
}
