import { FailureError } from '../failure/failure';
import { type StorageLock, withStorageLock } from '../storage/locks';
import { sessionItem } from './stored';

/** Runs a write only if its session is still the current one, so a late answer cannot undo a log out. */
export function duringSession<T>(sessionId: string, work: (lock: StorageLock) => Promise<T>): Promise<T> {
  return withStorageLock(async (lock) => {
    if ((await sessionItem.read())?.id !== sessionId) throw new FailureError({ kind: 'signed-out' });
    return work(lock);
  });
}
