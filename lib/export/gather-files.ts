import { affectsEveryCall, endOfLimit, type Failure, type FailureKind, failureOf } from '../failure/failure';
import type { FileType } from '../files/stored-file';

const TRIES_WHEN_LIMITED = 3;
/** One lost call can be bad luck. After two in a row, the rest would each only wait out their timeout. */
const LINK_FAILURES_IN_A_ROW = 2;
const SESSION_ENDS: FailureKind[] = ['unauthorized', 'signed-out'];

export interface FetchedFile {
  content: Blob;
  type: FileType;
}

export interface FileSource {
  readKept(versionId: string, signal: AbortSignal): Promise<FetchedFile | null>;
  download(versionId: string, signal: AbortSignal): Promise<FetchedFile>;
}

export interface GatherProgress {
  versionId: string;
  done: number;
  waitingUntil: number | null;
}

interface Gathering {
  /** Filled in by version id. What it already holds is not fetched again. */
  files: Map<string, FetchedFile>;
  signal: AbortSignal;
  onProgress(progress: GatherProgress): void;
}

/** Returns why each missing file is missing. Throws when cancelled, or when the session ends. */
export async function gatherFiles(
  versionIds: string[],
  source: FileSource,
  { files, signal, onProgress }: Gathering,
): Promise<Map<string, Failure>> {
  for (const versionId of versionIds.filter((id) => !files.has(id))) {
    const kept = await source.readKept(versionId, signal);
    if (kept) files.set(versionId, kept);
  }

  const failures = new Map<string, Failure>();
  const wanted = versionIds.filter((id) => !files.has(id));
  let linkFailures: Failure[] = [];
  for (const [index, versionId] of wanted.entries()) {
    const givenUp = linkFailures[LINK_FAILURES_IN_A_ROW - 1];
    if (givenUp) {
      failures.set(versionId, givenUp);
      continue;
    }
    const done = versionIds.length - wanted.length + index;
    const report = (waitingUntil: number | null): void => onProgress({ versionId, done, waitingUntil });
    try {
      files.set(versionId, await downloadInTurn(versionId, source, signal, report));
      linkFailures = [];
    } catch (error) {
      const failure = failureOf(error);
      if (signal.aborted || SESSION_ENDS.includes(failure.kind)) throw error;
      failures.set(versionId, failure);
      linkFailures = affectsEveryCall(failure) ? [...linkFailures, failure] : [];
    }
  }
  signal.throwIfAborted();
  return failures;
}

async function downloadInTurn(
  versionId: string,
  { download }: FileSource,
  signal: AbortSignal,
  report: (waitingUntil: number | null) => void,
): Promise<FetchedFile> {
  for (let refusals = 0; ; ) {
    signal.throwIfAborted();
    report(null);
    try {
      return await download(versionId, signal);
    } catch (error) {
      const failure = failureOf(error);
      const turn = endOfLimit(failure);
      // A wait with no status is the worker's own pacing, which always ends.
      if (failure.status) refusals += 1;
      if (turn === null || refusals === TRIES_WHEN_LIMITED) throw error;
      signal.throwIfAborted();
      report(turn);
      await pause(turn - Date.now(), signal);
    }
  }
}

function pause(duration: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, duration);
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}
