import type { FileSource } from '@/lib/export/gather-files';
import { ignoreFailure } from '@/lib/failure/failure';
import { readFile } from '@/lib/files/file-store';
import { FILE_TYPES } from '@/lib/files/stored-file';
import { askWorker } from '@/lib/messages/ask-worker';
import { readKeptFile } from '@/lib/offline/read-kept-file';
import type { Owner } from '@/lib/session/session';
import { releaseFiles } from '@/lib/tidying/release-files';

export function fileSourceOf(owner: Owner): FileSource {
  return {
    async readKept(versionId) {
      const content = await readKeptFile(owner, versionId);
      const type = FILE_TYPES.find((known) => known === content?.type);
      return content && type ? { content, type } : null;
    },
    async download(versionId, signal) {
      const download = { sessionId: owner.sessionId, downloadId: crypto.randomUUID() };
      // Left to finish, a large file would hold a slow link for minutes.
      const cancel = (): void => void askWorker('cancelDownload', download).catch(ignoreFailure);
      signal.addEventListener('abort', cancel);
      const stored = await askWorker('downloadForPack', { ...download, versionId }).finally(() =>
        signal.removeEventListener('abort', cancel),
      );
      const content = await readFile(owner, stored).finally(() => releaseFiles(owner, [stored]));
      return { content, type: stored.type };
    },
  };
}
