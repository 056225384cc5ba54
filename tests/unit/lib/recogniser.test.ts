import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '@/lib/dates/durations';
import { withLock } from '@/lib/storage/locks';
import { recognise } from '@/lib/threads/recogniser';

// Browsers have it, and Node from version 22.
Promise.withResolvers ??= () => {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { promise, ...resolvers };
};

test.each([
  ['raises an error', (thread) => thread.dispatchEvent(new Event('error'))],
  ['falls silent', () => vi.advanceTimersByTimeAsync(2 * MINUTE)],
])('a reading whose thread %s fails, and frees the memory and the lock', async (_, die) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const asked = Promise.withResolvers();
  class Thread extends EventTarget {
    terminate = vi.fn();
    postMessage = () => asked.resolve(this);
  }
  vi.stubGlobal('Worker', Thread);

  const outcome = recognise(new Blob(), new AbortController().signal).catch(() => 'failed');
  const thread = await asked.promise;
  await die(thread);
  expect(await outcome).toBe('failed');
  expect(thread.terminate).toHaveBeenCalled();
  expect(await withLock('recogniser', async () => 'free')).toBe('free');
});
