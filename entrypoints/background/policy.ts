import { browser } from 'wxt/browser';
import { readPolicy } from '@/lib/policy';
import { codeRequestItem, endpointItem, sessionItem } from '@/lib/storage/device-items';
import { policyItem } from '@/lib/storage/policy-item';
import { withStorageLock } from '@/lib/storage/session-lock';
import { endSession } from './session/end-session';
import { tokenItem } from './session/token-item';

/** A session that the policy no longer allows ends as after a 401, so its unsent work is kept. */
export async function applyPolicy(): Promise<void> {
  const policy = readPolicy(await browser.storage.managed.get());
  await withStorageLock(async () => {
    if (JSON.stringify(policy) === JSON.stringify(await policyItem.read())) return;
    await policyItem.write(policy);
    await codeRequestItem.remove();
  });
  const [session, credentials, endpoint, { settings }] = await Promise.all([
    sessionItem.read(),
    tokenItem.read(),
    endpointItem.read(),
    policyItem.read(),
  ]);
  if (!session || !credentials) return;
  if (credentials.endpoint !== endpoint || (settings.sharedComputer && !session.shared))
    await endSession(session.id, 'expired');
}
