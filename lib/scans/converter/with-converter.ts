import { type Remote, wrap } from 'comlink';
import type { Converter } from './worker';

/** Runs a job with a thread of its own, which is ended afterwards to free its memory, or at once on a cancel. */
export async function withConverter<T>(
  signal: AbortSignal,
  job: (converter: Remote<Converter>) => Promise<T>,
): Promise<T> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', reject);
  });
  try {
    return await Promise.race([job(wrap(worker)), stopped]);
  } finally {
    worker.terminate();
  }
}
