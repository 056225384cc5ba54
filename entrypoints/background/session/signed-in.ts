import * as z from 'zod/mini';
import { HOUR } from '@/lib/dates/durations';
import { FailureError, failureOf } from '@/lib/failure/failure';
import { type Owner, ownerOf } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import { endpointItem } from '@/lib/settings/stored';
import { transientItem } from '@/lib/storage/places';
import { refuseIfNewer } from '@/lib/storage/stored-item';
import type { Connection } from '../api/client';
import { noteFailure } from '../api/note-failure';
import { endSession, sessionSignal } from './end-session';
import { policyApplied } from './policy';
import { type Credentials, tokenItem } from './token-item';

/** The server's rate limit covers calls of every kind, so all of them wait it out. */
const pauseItem = transientItem('api:pause', z.object({ sessionId: z.string(), until: z.number() }));

export async function currentOwner(): Promise<Owner | null> {
  return ownerOf(await sessionItem.read());
}

export async function requireOwner(sessionId: string): Promise<Owner> {
  const owner = await currentOwner();
  if (owner?.sessionId !== sessionId) throw new FailureError({ kind: 'signed-out' });
  return owner;
}

export async function requireCredentials(sessionId: string): Promise<Credentials> {
  await policyApplied();
  const [credentials, endpoint] = await Promise.all([tokenItem.read(), endpointItem.read()]);
  if (credentials?.sessionId === sessionId && credentials.endpoint === endpoint) return credentials;
  await refuseIfNewer(tokenItem, endpointItem);
  await endSession(sessionId, 'expired');
  throw new FailureError({ kind: 'signed-out' });
}

/** Makes a call with that session's token. Only a 401 on such a call ends the session. */
export async function callAs<T>(
  { sessionId }: { sessionId: string },
  call: (to: Connection) => Promise<T>,
): Promise<T> {
  const signal = sessionSignal();
  const [{ endpoint, token }, pause] = await Promise.all([requireCredentials(sessionId), pauseItem.read()]);
  const wait = pause?.sessionId === sessionId ? pause.until - Date.now() : 0;
  // A wait longer than any we store means that the clock was put back.
  if (wait > 0 && wait <= HOUR) throw new FailureError({ kind: 'rate-limited', retryAt: pause?.until });
  try {
    return await call({ endpoint, token, signal });
  } catch (error) {
    const { kind, retryAt } = failureOf(error);
    if (!signal.aborted && (await sessionItem.read())?.id === sessionId) await noteFailure(error);
    if (kind === 'unauthorized') await endSession(sessionId, 'expired');
    if (kind === 'rate-limited' && retryAt) await pauseItem.write({ sessionId, until: retryAt });
    throw error;
  }
}
