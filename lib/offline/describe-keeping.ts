import { formatSize } from '../files/format-size';
import type { Texts } from '../texts/catalogue';
import type { Keeping } from './stored';

export interface KeepingInWords {
  text: string;
  /** Changes every second, which is too often to be read aloud. */
  detail?: string;
  action: 'fetch' | 'cancel' | 'explain' | null;
}

/** How many of the documents open with no link, or how the fetching of the rest is going. */
export function describeKeeping(count: number, missing: number, keeping: Keeping | null, t: Texts): KeepingInWords {
  const words = t.offline;
  const { queue = [], skipped = [], done = 0, receivedBytes = 0, failure } = keeping ?? {};
  if (queue.length > 0 && (!failure || failure.kind === 'rate-limited')) {
    const detail = receivedBytes > 0 ? formatSize(receivedBytes, t) : undefined;
    return { text: words.progress(done + 1, done + queue.length), detail, action: 'cancel' };
  }
  // What failed may have been fetched since, by being viewed.
  if (missing === 0) return { text: words.allOpen(count), action: null };
  const left = Math.min(missing, queue.length + skipped.length);
  if (left > 0) return { text: words.notFetched(left), action: 'explain' };
  return { text: words.someOpen(count - missing, count), action: 'fetch' };
}
