import { SECOND } from '@/lib/dates/durations';
import { logFailure } from '@/lib/diagnostics/note-failure';
import { snapshotItem } from '@/lib/documents/stored';
import { affectsEveryCall, FailureError, failureOf } from '@/lib/failure/failure';
import { copyOf, versionsToKeep } from '@/lib/offline/kept-copy';
import { type Keeping, keepingItem, keepsFilesItem, keptFiles } from '@/lib/offline/stored';
import type { Owner } from '@/lib/session/session';
import { withLock } from '@/lib/storage/locks';
import { releaseFiles } from '@/lib/tidying/release-files';
import { requireRoom } from '../api/allowance';
import { resumeAfter } from '../lifecycle/alarms';
import { downloadAndKeep } from './downloads';
import { letGo } from './kept-copies';

let download: AbortController | undefined;

export async function keepOffline(owner: Owner, documentIds: string[]): Promise<void> {
  await keepingItem(owner).update((keeping) => ({
    queue: [...new Set([...(keeping?.queue ?? []), ...documentIds])],
    done: keeping?.queue.length ? keeping.done : 0,
    receivedBytes: 0,
    failure: null,
    skipped: keeping?.skipped.filter(({ documentId }) => !documentIds.includes(documentId)) ?? [],
  }));
  void workThroughQueue(owner).catch(logFailure);
}

export async function cancelKeeping(owner: Owner): Promise<void> {
  await keepingItem(owner).remove();
  download?.abort(new FailureError({ kind: 'unreachable' }));
}

/** Turning it off removes the copies. Unsent work has files of its own, which stay. */
export async function setKeeping(owner: Owner, keeps: boolean): Promise<void> {
  await keepsFilesItem(owner).write(keeps);
  if (keeps) return;
  await cancelKeeping(owner);
  await letGo(owner, () => true);
}

/** Carries on after a stopped worker or a rate limit. After a lost link it waits to be asked, since files are large. */
export async function resumeKeeping(owner: Owner): Promise<void> {
  const keeping = await keepingItem(owner).read();
  if (!keeping?.queue.length) return;
  const { failure } = keeping;
  if (failure && failure.kind !== 'rate-limited') return;
  if (failure?.retryAt && failure.retryAt > Date.now()) return resumeAfter(failure);
  await keepOffline(owner, []);
}

async function workThroughQueue(owner: Owner): Promise<void> {
  const change = (to: (keeping: Keeping) => Keeping | null): Promise<unknown> =>
    keepingItem(owner).update((keeping) => keeping && to(keeping));

  await withLock('keep-offline', async () => {
    for (;;) {
      const keeping = await keepingItem(owner).read();
      const documentId = keeping?.queue[0];
      if (!documentId || keeping.failure) return;

      const controller = new AbortController();
      download = controller;
      const onProgress = atMostEverySecond(
        (receivedBytes) => void change((now) => ({ ...now, receivedBytes })).catch(logFailure),
      );
      const failure = await keepOne(owner, documentId, controller.signal, onProgress).then(() => null, failureOf);
      if (controller.signal.aborted) continue;
      if (failure && (affectsEveryCall(failure) || failure.kind === 'storage')) {
        await change((now) => ({ ...now, failure }));
        return resumeAfter(failure);
      }
      await change((now) => {
        const queue = now.queue.filter((id) => id !== documentId);
        const skipped = failure ? [...now.skipped, { documentId, failure }] : now.skipped;
        return queue.length + skipped.length === 0
          ? null
          : { ...now, queue, skipped, done: now.done + 1, receivedBytes: 0 };
      });
    }
  });
}

function atMostEverySecond(report: (bytes: number) => void): (bytes: number) => void {
  let reportedAt = 0;
  return (bytes) => {
    if (Date.now() - reportedAt < SECOND) return;
    reportedAt = Date.now();
    report(bytes);
  };
}

async function keepOne(
  owner: Owner,
  documentId: string,
  signal: AbortSignal,
  onProgress: (bytes: number) => void,
): Promise<void> {
  const [snapshot, kept] = await Promise.all([snapshotItem(owner).read(), keptFiles(owner).read()]);
  const document = snapshot?.documents.find(({ id }) => id === documentId);
  for (const version of document ? versionsToKeep(document) : []) {
    if (copyOf(kept, documentId, version)) continue;
    await requireRoom('background');
    // Removes the file only if it was not kept after all.
    await releaseFiles(owner, [await downloadAndKeep(owner, version.id, 'to-keep', { signal, onProgress })]);
  }
}
