import { readManagedStorage } from '@/lib/platform/platform';
import { codeRequestItem, sessionItem } from '@/lib/session/stored';
import { idleMinutesItem } from '@/lib/settings/idle-time';
import { readPolicy } from '@/lib/settings/policy';
import { policyItem } from '@/lib/settings/policy-item';
import { endpointItem } from '@/lib/settings/stored';
import { withLock, withStorageLock } from '@/lib/storage/locks';
import { refuseIfNewer } from '@/lib/storage/stored-item';
import { endSession } from './end-session';
import { signOutIfIdle } from './shared-computer';
import { signOutUnasked } from './sign-out';
import { tokenItem } from './token-item';

export async function applyPolicy(): Promise<void> {
  await withLock('policy', async () => {
    const idleMinutesBefore = await idleMinutesItem.read();
    await copyPolicy();
    await endForbiddenSession();
    // The alarm of a running session was set for the old limit.
    if ((await idleMinutesItem.read()) !== idleMinutesBefore) await signOutIfIdle();
  });
}

/** The policy may have changed while the browser was closed, so no call leaves before it has been read. */
export async function policyApplied(): Promise<void> {
  await withLock('policy', async () => {});
}

async function copyPolicy(): Promise<void> {
  const policy = readPolicy(await readManagedStorage());
  await withStorageLock(async () => {
    if (JSON.stringify(policy) === JSON.stringify(await policyItem.read())) return;
    const endpointBefore = await endpointItem.read();
    await policyItem.write(policy);
    if ((await endpointItem.read()) !== endpointBefore) await codeRequestItem.remove();
  });
}

/** It ends as after a 401, so its unsent work is kept. */
async function endForbiddenSession(): Promise<void> {
  const [session, credentials, endpoint, { settings }] = await Promise.all([
    sessionItem.read(),
    tokenItem.read(),
    endpointItem.read(),
    policyItem.read(),
  ]);
  if (!session || !credentials) return;
  await refuseIfNewer(endpointItem);
  if (credentials.endpoint !== endpoint) await endSession(session.id, 'expired');
  // This token has been on the disk, so the server is also asked to revoke it.
  else if (settings.sharedComputer && !session.shared) await signOutUnasked('expired');
}
