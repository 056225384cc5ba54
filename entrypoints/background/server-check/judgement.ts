import type { FailedCall } from '@/lib/diagnostics/failed-call';
import type { Judgement, Reason } from '@/lib/server-check/result';

export const PASSED: Judgement = { outcome: 'passed' };

export function failed(reason: Reason, failure?: FailedCall): Judgement {
  return { outcome: 'failed', reason, failure };
}

export function untold(reason: Reason, failure?: FailedCall): Judgement {
  return { outcome: 'untold', reason, failure };
}

/** The call that would have told has failed. */
export function unanswered(failure: FailedCall): Judgement {
  return failure.kind === 'rate-limited' ? untold('rateLimited') : untold('callFailed', failure);
}
