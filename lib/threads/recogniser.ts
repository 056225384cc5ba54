// The models take hundreds of megabytes, and every page of the extension lives in one process. So there is one thread
// for them in all, which recognises one page at a time and ends soon after the last.
import { MINUTE, SECOND } from '../dates/durations';
import { CAN_READ_PICTURES } from '../ocr/build-setting';
import type { PageText } from '../ocr/runs';
import { isLockWanted, withLock } from '../storage/locks';
import { type RunTask, startConverter } from './converter';

/** Long enough for an import to convert its next file. */
const KEPT_FOR = 4 * SECOND;
/** A thread that the system ends, or that waits for memory, raises no error. A page takes seconds. */
const GIVEN_UP_AFTER = 2 * MINUTE;

let thread: { run: RunTask; end: AbortController } | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;
let last: Promise<unknown> = Promise.resolve();

function start(): Promise<NonNullable<typeof thread>> {
  return new Promise((resolve, reject) => {
    const end = new AbortController();
    const ended = new Promise((done) => end.signal.addEventListener('abort', done));
    withLock('recogniser', () => {
      resolve({ run: startConverter(end.signal), end });
      return ended;
    }).catch(reject);
  });
}

function stop(): void {
  thread?.end.abort();
  thread = undefined;
}

function recogniseInTurn(jpeg: Blob, signal: AbortSignal): Promise<PageText | null> {
  const result = last.then(async () => {
    signal.throwIfAborted();
    clearTimeout(idle);
    thread ??= await start();
    signal.addEventListener('abort', stop);
    const overdue = setTimeout(stop, GIVEN_UP_AFTER);
    try {
      signal.throwIfAborted();
      const text = await thread.run((converter) => converter.pictureText({ jpeg, quarterTurns: 0 }));
      if (await isLockWanted('recogniser')) stop();
      return text;
    } catch (error) {
      // The thread may be what has failed.
      stop();
      throw error;
    } finally {
      clearTimeout(overdue);
      signal.removeEventListener('abort', stop);
      idle = setTimeout(stop, KEPT_FOR);
    }
  });
  last = Promise.allSettled([result]);
  return result;
}

/** Gives the text of a picture. */
export const recognise = CAN_READ_PICTURES ? recogniseInTurn : null;
