import { FailureError } from '@/lib/failure/failure';
import { fileName } from '@/lib/files/file-name';
import { putFile } from '@/lib/files/file-store';
import type { StoredFile } from '@/lib/files/stored-file';
import type { Owner } from '@/lib/session/session';
import { requireRoom } from '../api/allowance';
import { getFileUrl } from '../api/client';
import { fetchFile } from '../api/fetch-file';
import type { Exchange } from '../api/transport';
import { sessionSignal } from '../session/end-session';
import { callAs } from '../session/signed-in';

export function fileUrl(owner: Owner, versionId: string): Promise<string> {
  return callAs(owner, (to) => getFileUrl(to, versionId));
}

/** The page names a file as it saves it, in the language then in use. */
export async function downloadFile(
  owner: Owner,
  versionId: string,
  { signal: cancel, onProgress }: Pick<Exchange, 'signal' | 'onProgress'> = {},
): Promise<StoredFile> {
  const signal = AbortSignal.any(cancel ? [sessionSignal(), cancel] : [sessionSignal()]);
  const { content, type } = await fetchFile(await fileUrl(owner, versionId), { signal, onProgress });
  return putFile(owner, content, fileName(versionId, type), type);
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
    .then(() => downloadFile(owner, versionId, controller))
    .finally(() => cancellable.delete(downloadId));
}

export function cancelDownload(downloadId: string): void {
  cancellable.get(downloadId)?.abort(new FailureError({ kind: 'unreachable' }));
}
