import { download } from '@/components/files/load-file';
import type { FetchedFile, FileSource } from '@/lib/export/gather-files';
import { storedFileSchema } from '@/lib/files/stored-file';
import { readKeptFile } from '@/lib/offline/read-kept-file';
import type { Owner } from '@/lib/session/session';

const fetched = (content: File): FetchedFile => ({ content, type: storedFileSchema.shape.type.parse(content.type) });

export function fileSourceOf(owner: Owner): FileSource {
  return {
    async readKept(versionId) {
      const content = await readKeptFile(owner, versionId);
      return content && fetched(content);
    },
    async download(versionId, signal) {
      return fetched(await download('downloadForPack', owner, versionId, signal));
    },
  };
}
