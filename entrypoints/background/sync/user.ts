import { isOlderThan, SECOND } from '@/lib/dates/durations';
import { duringSession } from '@/lib/session/during-session';
import type { Owner } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import { getUser } from '../api/client';
import { callAs } from '../session/signed-in';
import { joinRequests } from './join-requests';

const USER_LIFETIME = 120 * SECOND;
const joined = joinRequests<void>();

export function refreshUserIfOld(owner: Owner): Promise<void> {
  return joined(owner.sessionId, async () => {
    const session = await sessionItem.read();
    if (!session?.identity || !isOlderThan(session.identity.fetchedAt, USER_LIFETIME, Date.now())) return;
    const identity = { person: owner.person, user: await callAs(owner, getUser), fetchedAt: Date.now() };
    await duringSession(owner.sessionId, () => sessionItem.write({ ...session, identity }, session));
  });
}
