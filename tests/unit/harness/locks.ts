import { AsyncLocalStorage } from 'node:async_hooks';
import { LOCK_ORDER } from '@/lib/storage/locks';

// This file is loaded again for each test file, and every further store would slow each promise in the process.
globalThis.lockCallers ??= new AsyncLocalStorage();
/** The locks that the running code was called under. */
const callers = globalThis.lockCallers;

/** For what the browser starts by itself, such as a listener, which waits for no lock of whoever set it off. */
export function outsideLocks(work) {
  return callers.run([], work);
}

/** Stands in for `navigator.locks`: first come, first served, with readers side by side. It reports a broken order. */
export function fakeLocks() {
  const queues = new Map();
  return {
    request(name, ...rest) {
      const work = rest.at(-1);
      const held = (callers.getStore() ?? []).filter((lock) => !lock.released);
      for (const outer of held.filter((lock) => LOCK_ORDER.indexOf(lock.name) >= LOCK_ORDER.indexOf(name))) {
        console.error(new Error(`The lock "${name}" was asked for under "${outer.name}"`));
      }

      const { lastWriter, everyone } = queues.get(name) ?? {};
      const isReader = rest[0].mode === 'shared';
      const lock = { name, released: false };
      const result = Promise.resolve(isReader ? lastWriter : everyone)
        .then(() => callers.run([...held, lock], work))
        .finally(() => {
          lock.released = true;
        });
      const ended = Promise.allSettled([everyone, result]).then(() => {});
      queues.set(name, { lastWriter: isReader ? lastWriter : ended, everyone: ended });
      return result;
    },
  };
}
