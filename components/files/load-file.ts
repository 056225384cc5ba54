import { logFailure } from '@/lib/diagnostics/note-failure';
import { readFile } from '@/lib/files/file-store';
import { askWorker } from '@/lib/messages/ask-worker';
import { readKeptFile } from '@/lib/offline/read-kept-file';
import type { Owner } from '@/lib/session/session';
import { releaseFiles } from '@/lib/tidying/release-files';

/** A kept copy comes first, so that it opens at once and with no link. */
export async function loadFile(owner: Owner, versionId: string, signal?: AbortSignal): Promise<File> {
  const fromServer = (): Promise<File> => download('downloadFile', owner, versionId, signal);
  return (await readKeptFile(owner, versionId, fromServer)) ?? fromServer();
}

export async function download(
  message: 'downloadFile' | 'downloadForPack',
  owner: Owner,
  versionId: string,
  signal?: AbortSignal,
): Promise<File> {
  signal?.throwIfAborted();
  const named = { sessionId: owner.sessionId, downloadId: crypto.randomUUID() };
  // Left to finish, a large file would hold a slow link for minutes.
  const cancel = (): void => void askWorker('cancelDownload', named).catch(logFailure);
  signal?.addEventListener('abort', cancel);
  const stored = await askWorker(message, { ...named, versionId }).finally(() =>
    signal?.removeEventListener('abort', cancel),
  );
  return readFile(owner, stored).finally(() => releaseFiles(owner, [stored]));
}
