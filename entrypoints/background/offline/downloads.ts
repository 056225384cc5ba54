import { logFailure } from '@/lib/diagnostics/note-failure';
import { snapshotItem } from '@/lib/documents/stored';
import { FailureError } from '@/lib/failure/failure';
import { fileName } from '@/lib/files/file-name';
import { putFile } from '@/lib/files/file-store';
import type { StoredFile } from '@/lib/files/stored-file';
import { currentVersions, entryIdOf } from '@/lib/offline/kept-copy';
import { keepsFilesItem, keptFiles } from '@/lib/offline/stored';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { requireRoom } from '../api/allowance';
import { getFileUrl } from '../api/client';
import { fetchFile } from '../api/fetch-file';
import type { Exchange } from '../api/transport';
import { sessionSignal } from '../session/end-session';
import { callAs } from '../session/signed-in';
import { keepCopy, keepsUnasked } from './kept-copies';
import { replacesFileOf } from './uploads';

export function fileUrl(owner: Owner, versionId: string): Promise<string> {
  return callAs(owner, (to) => getFileUrl(to, versionId));
}

type Watched = Pick<Exchange, 'signal' | 'onProgress'>;

/** The page names a file as it saves it, in the language then in use. */
async function downloadFile(
  owner: Owner,
  versionId: string,
  { signal: cancel, onProgress }: Watched,
): Promise<StoredFile> {
  const signal = AbortSignal.any(cancel ? [sessionSignal(), cancel] : [sessionSignal()]);
  const { content, type } = await fetchFile(await fileUrl(owner, versionId), { signal, onProgress });
  return putFile(owner, content, fileName(versionId, type), type);
}

/** Whether an edit may have given the version another file. `before` is the key of its copy when the download began. */
async function isOvertaken(owner: Owner, versionId: string, before: string | undefined): Promise<boolean> {
  const items = readableEntries(await outbox(owner).read());
  if (items.some(({ work, baseline }) => baseline && replacesFileOf(work) === versionId)) return true;
  return (await keyOfCopy(owner, versionId)) !== before;
}

async function keyOfCopy(owner: Owner, versionId: string): Promise<string | undefined> {
  return (await keptFiles(owner).entry(entryIdOf(versionId)).read())?.file.key;
}

/** Every download comes this way. The file stays unless its version is superseded, or nothing is to be kept. */
export async function downloadAndKeep(
  owner: Owner,
  versionId: string,
  purpose: 'to-use' | 'to-keep',
  watched: Watched,
): Promise<StoredFile> {
  // Read first, so that a draft that changes meanwhile is not vouched for.
  const [snapshot, before] = await Promise.all([snapshotItem(owner).read(), keyOfCopy(owner, versionId)]);
  const file = await downloadFile(owner, versionId, watched);
  const isWanted = await (purpose === 'to-keep' ? keepsFilesItem(owner).read() : keepsUnasked(owner));
  if (!isWanted || (await isOvertaken(owner, versionId, before))) return file;
  for (const document of snapshot?.documents ?? []) {
    const version = currentVersions(document).find(({ id }) => id === versionId);
    // A file that is wanted now is of use even if it cannot be kept.
    if (version)
      await keepCopy(owner, document.id, version, { file }).catch(purpose === 'to-use' ? logFailure : undefined);
  }
  return file;
}

interface Download {
  versionId: string;
  downloadId: string;
}

const cancellable = new Map<string, AbortController>();

/** A file that the user has just asked for never waits for room. One of a pack's many does. */
export function downloadForPage(
  owner: Owner,
  { versionId, downloadId }: Download,
  isOfPack = false,
): Promise<StoredFile> {
  const controller = new AbortController();
  cancellable.set(downloadId, controller);
  return Promise.resolve(isOfPack && requireRoom('awaited'))
    .then(() => downloadAndKeep(owner, versionId, 'to-use', controller))
    .finally(() => cancellable.delete(downloadId));
}

export function cancelDownload(downloadId: string): void {
  cancellable.get(downloadId)?.abort(new FailureError({ kind: 'unreachable' }));
}
