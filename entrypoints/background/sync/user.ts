import { isOlderThan, SECOND } from '@/lib/dates/durations';
import type { Owner } from '@/lib/session';
import { sessionItem } from '@/lib/storage/device-items';
import { duringSession } from '@/lib/storage/session-lock';
import { getUser } from '../api/client';
import { callAs } from '../session/signed-in';
import { shareRequest } from './share-request';

const USER_LIFETIME = 120 * SECOND;
const shared = shareRequest<void>();

export function refreshUserIfOld(owner: Owner): Promise<void> {
  return shared(owner.sessionId, async () => {
    const session = await sessionItem.read();
    if (!session?.identity || !isOlderThan(session.identity.fetchedAt, USER_LIFETIME, Date.now())) return;
    const identity = { person: owner.person, user: await callAs(owner, getUser), fetchedAt: Date.now() };
    await duringSession(owner.sessionId, () => sessionItem.write({ ...session, identity }, session));
  });
}
