import { download } from '@/components/files/load-file';
import { unsentFileOf } from '@/lib/dossier/version-to-view';
import type { FetchedFile, FileSource } from '@/lib/export/gather-files';
import type { ExportItem } from '@/lib/export/item';
import { readFile } from '@/lib/files/file-store';
import { storedFileSchema } from '@/lib/files/stored-file';
import { readKeptFile } from '@/lib/offline/read-kept-file';
import type { Owner } from '@/lib/session/session';

const fetched = (content: File): FetchedFile => ({ content, type: storedFileSchema.shape.type.parse(content.type) });

export function fileSourceOf(owner: Owner, exportItems: ExportItem[]): FileSource {
  const unsentFiles = new Map(exportItems.map((exportItem) => [exportItem.version.id, unsentFileOf(exportItem)]));
  return {
    async readKept(versionId, signal) {
      const unsent = unsentFiles.get(versionId);
      const fromServer = (): Promise<File> => download('downloadForPack', owner, versionId, signal);
      const content = await (unsent
        ? readFile(owner, unsent).catch(() => null)
        : readKeptFile(owner, versionId, fromServer));
      return content && fetched(content);
    },
    async download(versionId, signal) {
      // The server cannot be asked for an unsent file. Reading it once more gives the reason why it is missing.
      const unsent = unsentFiles.get(versionId);
      return fetched(await (unsent ? readFile(owner, unsent) : download('downloadForPack', owner, versionId, signal)));
    },
  };
}
