import { FailureError } from '../failure';
import { sessionItem } from './device-items';

/** One writer at a time, across the worker and every page. Not re-entrant. */
export async function withStorageLock<T>(work: () => Promise<T>): Promise<T> {
  return await navigator.locks.request('storage', work);
}

/** Readers run side by side, and never during a write. */
export async function betweenWrites<T>(read: () => Promise<T>): Promise<T> {
  return await navigator.locks.request('storage', { mode: 'shared' }, read);
}

/** Runs a write only if its session is still the current one, so a late answer cannot undo a log out. */
export function duringSession<T>(sessionId: string, work: () => Promise<T>): Promise<T> {
  return withStorageLock(async () => {
    if ((await sessionItem.read())?.id !== sessionId) throw new FailureError({ kind: 'signed-out' });
    return work();
  });
}
