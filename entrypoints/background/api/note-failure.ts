import { failedCallOf } from '@/lib/diagnostics/failed-call';
import { recentFailuresItem } from '@/lib/diagnostics/stored';
import { ignoreFailure } from '@/lib/failure/failure';
import { withStorageLock } from '@/lib/storage/locks';

const FAILURES_KEPT = 20;

/** Notes for support which call failed, and how. */
export async function noteFailure(error: unknown): Promise<void> {
  await withStorageLock(async () => {
    const earlier = (await recentFailuresItem.read()) ?? [];
    await recentFailuresItem.write([{ ...failedCallOf(error), at: Date.now() }, ...earlier].slice(0, FAILURES_KEPT));
  }).catch(ignoreFailure);
}

export async function noteAndRethrow(error: unknown): Promise<never> {
  await noteFailure(error);
  throw error;
}
