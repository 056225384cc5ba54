import { logFailure } from '@/lib/diagnostics/note-failure';
import { FailureError, failureOf } from '@/lib/failure/failure';
import type { MessageInput, MessageResult } from '@/lib/messages/message-table';
import { codeRequestItem, sessionEndItem, sessionItem } from '@/lib/session/stored';
import { policyItem } from '@/lib/settings/policy-item';
import { DEFAULT_ENDPOINT, endpointItem } from '@/lib/settings/stored';
import { withStorageLock } from '@/lib/storage/locks';
import * as api from '../api/client';
import { type EndReason, endSession } from './end-session';
import { type Credentials, tokenItem } from './token-item';

async function endCurrentSession(reason: EndReason): Promise<Credentials | null> {
  const [session, credentials] = await Promise.all([sessionItem.read(), tokenItem.read()]);
  if (session) await endSession(session.id, reason);
  return credentials;
}

/** Clears this device before telling the server, since the user may walk away while the link stalls. */
export async function logOut({ forget }: MessageInput<'logOut'>): Promise<MessageResult<'logOut'>> {
  const credentials = await endCurrentSession(forget ? 'forgotten' : 'logged-out');
  if (!credentials) return { confirmed: false, message: null };
  try {
    return { confirmed: true, message: await api.postLogOut(credentials) };
  } catch (error) {
    return { confirmed: false, message: failureOf(error).message ?? null };
  }
}

/** Null goes back to the endpoint that the extension was built with. */
export async function changeEndpoint(endpoint: string | null): Promise<void> {
  if ((await policyItem.read()).settings.endpoint) throw new FailureError({ kind: 'refused' });
  const changed = (endpoint ?? DEFAULT_ENDPOINT) !== (await endpointItem.read());
  const credentials = changed ? await endCurrentSession('endpoint-changed') : null;
  await withStorageLock(async () => {
    await (endpoint === null ? endpointItem.remove() : endpointItem.write(endpoint));
    if (changed) await codeRequestItem.remove();
    // Why an earlier session ended says nothing of the new server.
    if (changed && !credentials) await sessionEndItem.remove();
  });
  // The old server is asked to revoke its own token, but may well be gone.
  if (credentials) void api.postLogOut(credentials).catch(logFailure);
}

/** Unlike a log out, this keeps unsent work. */
export async function signOutUnasked(reason: 'idle' | 'windows-closed' | 'expired'): Promise<void> {
  const credentials = await endCurrentSession(reason);
  if (credentials) void api.postLogOut(credentials).catch(logFailure);
}
