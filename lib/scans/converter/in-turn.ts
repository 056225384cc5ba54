import type { Remote } from 'comlink';
import { type RunJob, startConverter } from './with-converter';
import type { Converter } from './worker';

let thread: { run: RunJob; end: AbortController; last: Promise<unknown> } | undefined;

/** For short jobs that come in bursts. They take turns on one thread, which ends with the last of them. */
export function inTurn<T>(signal: AbortSignal, job: (converter: Remote<Converter>) => Promise<T>): Promise<T> {
  if (!thread) {
    const end = new AbortController();
    thread = { run: startConverter(end.signal), end, last: Promise.resolve() };
  }
  const { run, end, last } = thread;
  const result = last.then(() => {
    signal.throwIfAborted();
    return run(job);
  });
  const turn = Promise.allSettled([result]).then(() => {
    if (thread?.last !== turn) return;
    end.abort();
    thread = undefined;
  });
  thread.last = turn;
  return result;
}
