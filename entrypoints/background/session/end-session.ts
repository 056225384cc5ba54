import { logFailure } from '@/lib/diagnostics/note-failure';
import { FailureError } from '@/lib/failure/failure';
import { removeFilesOf } from '@/lib/files/file-store';
import { storeGlance } from '@/lib/glance/stored';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { type Area, keysIn, storageIn } from '@/lib/storage/areas';
import { withStorageLock } from '@/lib/storage/locks';
import { areaFor, type Lifetime, personalPrefix } from '@/lib/storage/places';
import { allowanceItem } from '../api/allowance';
import { tokenItem } from './token-item';

/** `forgotten` is a log out that leaves nothing of the person. */
export type EndReason = 'logged-out' | 'forgotten' | 'expired' | 'idle' | 'windows-closed' | 'endpoint-changed';

let requests = new AbortController();

/** Aborts when the current session ends. */
export function sessionSignal(): AbortSignal {
  return requests.signal;
}

/** Does nothing if that session has already ended, so a late 401 cannot sign out the next person. */
export function endSession(sessionId: string, reason: EndReason): Promise<void> {
  return withStorageLock(async (lock) => {
    const session = await sessionItem.read();
    if (session?.id !== sessionId) return;
    requests.abort(new FailureError({ kind: 'signed-out' }));
    requests = new AbortController();

    // The session goes last: if the worker stops half-way, it is still there to be ended again.
    await Promise.all([tokenItem.remove(), allowanceItem.remove(), storeGlance(lock, null)]);
    const person = session.identity?.person;
    if (person) {
      const isLogOut = reason === 'logged-out' || reason === 'forgotten';
      await removeItems(areaFor(session), person, isLogOut ? ['session', 'login'] : ['session']);
      // Drafts are in memory on any computer. A shared session's records outlast a sign-out that nobody asked for.
      await removeItems('memory', person, isLogOut ? ['session', 'lasting'] : ['session']);
      if (reason === 'forgotten') await removeItems('disk', person, ['lasting']);
      // A broken file store must not keep the person signed in.
      if (isLogOut) await removeFilesOf(lock, { person, shared: session.shared }).catch(logFailure);
    }
    if (reason === 'expired' || reason === 'idle' || reason === 'endpoint-changed')
      await sessionEndItem.write(reason, session).catch(logFailure);
    await sessionItem.remove();
  });
}

async function removeItems(area: Area, person: string, lifetimes: Lifetime[]): Promise<void> {
  const keys = await Promise.all(lifetimes.map((lifetime) => keysIn(area, personalPrefix(person, lifetime))));
  await storageIn(area).remove(keys.flat());
}
