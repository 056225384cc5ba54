import { browser } from 'wxt/browser';
import { askWorker } from '@/lib/ask-worker';
import type { Version } from '@/lib/documents/document';
import { failureOf } from '@/lib/failure';
import { readFile, releaseFiles } from '@/lib/storage/file-store';
import { askForHost } from '../allow-access';
import { useOwner } from '../data/use-owner';
import { saveFile } from '../save-file';
import { dismissToast, showToast, toastFailure } from '../toast';
import { useTexts } from '../use-texts';

type FileOf = Pick<Version, 'id' | 'version' | 'expiryDate'>;

export interface DocumentFile {
  view(version: FileOf): Promise<void>;
  download(name: string | null, version: FileOf): Promise<void>;
}

export function useDocumentFile(): DocumentFile {
  const t = useTexts();
  const owner = useOwner();
  const { sessionId } = owner;

  async function view(version: FileOf): Promise<void> {
    const id = showToast('loading', t.documents.opening);
    try {
      await browser.tabs.create({ url: await askWorker('viewFile', { sessionId, versionId: version.id }) });
      dismissToast(id);
    } catch (error) {
      toastFailure(t.documents.openFailed, error, t, { id });
    }
  }

  async function download(name: string | null, version: FileOf): Promise<void> {
    const id = showToast('loading', t.documents.downloading);
    try {
      const file = await askWorker('downloadFile', {
        sessionId,
        versionId: version.id,
        name: t.documents.fileName(name, version.version, version.expiryDate),
      });
      saveFile(await readFile(owner, file));
      await releaseFiles(owner, file);
      showToast('success', t.documents.downloaded(file.name), { id });
    } catch (error) {
      const { origin } = failureOf(error);
      const allow = origin && {
        duration: Infinity,
        action: {
          label: t.failures.allowAccess,
          onClick: async () => (await askForHost(origin)) && download(name, version),
        },
      };
      toastFailure(t.documents.downloadFailed, error, t, { id, ...allow });
    }
  }

  return { view, download };
}
