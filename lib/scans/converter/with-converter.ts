import { type Remote, wrap } from 'comlink';
import type { Converter } from './worker';

export type RunJob = <T>(job: (converter: Remote<Converter>) => Promise<T>) => Promise<T>;

/** Starts a thread that takes jobs until the signal ends it, which frees its memory and fails any job under way. */
export function startConverter(signal: AbortSignal): RunJob {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const converter = wrap<Converter>(worker);
  const { promise: stopped, reject } = Promise.withResolvers<never>();
  worker.addEventListener('error', reject);
  signal.addEventListener('abort', () => {
    worker.terminate();
    reject(signal.reason);
  });
  // With no job under way, its end is no failure.
  stopped.catch(() => {});
  let last: Promise<unknown> = Promise.resolve();
  // Jobs take turns, because opening a PDF closes the one before, from under any job that still draws it.
  return (job) => {
    const result = last.then(() => {
      signal.throwIfAborted();
      return Promise.race([job(converter), stopped]);
    });
    last = Promise.allSettled([result]);
    return result;
  };
}

/** Runs one job with a thread of its own. */
export function withConverter<T>(signal: AbortSignal, job: (converter: Remote<Converter>) => Promise<T>): Promise<T> {
  const done = new AbortController();
  return startConverter(AbortSignal.any([signal, done.signal]))(job).finally(() => done.abort());
}
