import type { Remote } from 'comlink';
import { type RunJob, startConverter } from './with-converter';
import type { Converter } from './worker';

let thread: { run: RunJob; end: AbortController } | undefined;
let jobs = 0;

/** For short jobs that come in bursts. They take turns on one thread, which ends with the last of them. */
export function inTurn<T>(signal: AbortSignal, job: (converter: Remote<Converter>) => Promise<T>): Promise<T> {
  if (!thread) {
    const end = new AbortController();
    thread = { run: startConverter(end.signal), end };
  }
  const { run, end } = thread;
  jobs += 1;
  return run((converter) => {
    signal.throwIfAborted();
    return job(converter);
  }).finally(() => {
    jobs -= 1;
    if (jobs > 0) return;
    end.abort();
    thread = undefined;
  });
}
