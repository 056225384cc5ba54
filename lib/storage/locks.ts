/** One writer at a time, across the worker and every page. Not re-entrant. */
export async function withStorageLock<T>(work: () => Promise<T>): Promise<T> {
  return await navigator.locks.request('storage', work);
}

/** Readers run side by side, and never during a write. */
export async function betweenWrites<T>(read: () => Promise<T>): Promise<T> {
  return await navigator.locks.request('storage', { mode: 'shared' }, read);
}
