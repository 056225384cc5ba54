import type { CheckResult } from '@/lib/server-check/result';
import type { Owner } from '@/lib/session/session';
import { requireRoom } from '../api/allowance';
import { joinRequests } from '../sync/join-requests';
import { gatherEvidence } from './gather';
import { judge } from './judge';

const joined = joinRequests<CheckResult>();

/** Neither the answers nor the result are stored. */
export function checkServer(owner: Owner): Promise<CheckResult> {
  return joined(owner.sessionId, async () => {
    // With no room at all, how long to wait says more than a result that tells nothing.
    await requireRoom('awaited');
    return judge(await gatherEvidence(owner));
  });
}
