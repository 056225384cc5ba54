import { recentFailuresItem } from '@/lib/diagnostics/stored';
import { failureOf, ignoreFailure } from '@/lib/failure/failure';
import { withStorageLock } from '@/lib/storage/locks';

const FAILURES_KEPT = 20;

/** Notes for support how a call failed. */
export async function noteFailure(error: unknown): Promise<void> {
  const { kind, status } = failureOf(error);
  await withStorageLock(async () => {
    const earlier = (await recentFailuresItem.read()) ?? [];
    await recentFailuresItem.write([{ kind, status, at: Date.now() }, ...earlier].slice(0, FAILURES_KEPT));
  }).catch(ignoreFailure);
}

export async function noteAndRethrow(error: unknown): Promise<never> {
  await noteFailure(error);
  throw error;
}
