import { askWorker } from '@/lib/ask-worker';
import type { FileSource } from '@/lib/export/gather-files';
import { FILE_TYPES } from '@/lib/files/stored-file';
import type { Owner } from '@/lib/session';
import { readFile, releaseFiles } from '@/lib/storage/file-store';
import { readKeptFile } from '@/lib/storage/kept-items';

const calls: number[] = [];

export function fileSourceOf(owner: Owner): FileSource {
  return {
    calls,
    async readKept(versionId) {
      const content = await readKeptFile(owner, versionId);
      const type = FILE_TYPES.find((known) => known === content?.type);
      return content && type ? { content, type } : null;
    },
    async download(versionId) {
      // The pack names its files itself.
      const stored = await askWorker('downloadFile', { sessionId: owner.sessionId, versionId, name: versionId });
      const content = await readFile(owner, stored).finally(() => releaseFiles(owner, stored));
      return { content, type: stored.type };
    },
  };
}
