/**
 * Every lock, outermost first. Work under one may wait only for a later one, so that two holders never wait for each
 * other. None is re-entrant. The unit tests' locks fail any test in which this order is broken.
 */
export const LOCK_ORDER = [
  'restore',
  'import-reading',
  'recogniser',
  'outbox-send',
  'keep-offline',
  'policy',
  'outbox-change',
  'badge',
  'sign-off',
  'storage',
] as const;
type LockName = (typeof LOCK_ORDER)[number];

export async function withLock<T>(name: Exclude<LockName, 'storage'>, work: () => Promise<T>): Promise<T> {
  return await navigator.locks.request(name, work);
}

export async function isLockWanted(name: LockName): Promise<boolean> {
  const { pending = [] } = await navigator.locks.query();
  return pending.some((request) => request.name === name);
}

const HELD = Symbol();

/** Proof of holding the storage lock. A function that needs the lock, and does not take it, asks for this. */
export type StorageLock = typeof HELD;

/** One writer at a time, across the worker and every page. */
export async function withStorageLock<T>(work: (lock: StorageLock) => Promise<T>): Promise<T> {
  return await navigator.locks.request('storage', () => work(HELD));
}

/** Readers run side by side, and never during a write. */
export async function betweenWrites<T>(read: () => Promise<T>): Promise<T> {
  return await navigator.locks.request('storage', { mode: 'shared' }, read);
}
