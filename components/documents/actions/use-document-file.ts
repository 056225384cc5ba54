import type { ExternalToast } from 'sonner';
import { browser } from 'wxt/browser';
import { expiryOf, type Version } from '@/lib/documents/document';
import { fileStemOf } from '@/lib/documents/file-stem';
import type { Dossier } from '@/lib/dossier/dossier';
import { failureOf, isTemporary } from '@/lib/failure/failure';
import { renamed } from '@/lib/files/file-name';
import { askWorker } from '@/lib/messages/ask-worker';
import { ROUTES } from '@/lib/navigation/routes';
import { describeMissingFile } from '@/lib/offline/describe-missing-file';
import { appUrl } from '@/lib/platform/platform';
import { useTexts } from '../../data/use-texts';
import { askForHost } from '../../failure/allow-access';
import { loadFile } from '../../files/load-file';
import { saveFile } from '../../files/save-file';
import { useOwner } from '../../session/use-owner';
import { dismissToast, showToast, toastFailure } from '../../ui/toast';

type FileOf = Pick<Version, 'id' | 'version' | 'expiryDate' | 'expiryStatus'>;

export interface DocumentFile {
  /** Opens the latest version in a new tab. It goes through the viewer, so that its file is fetched once and stays. */
  view(document: Dossier): void;
  /** Opens the server's own address for the file. */
  openInTab(versionId: string): Promise<void>;
  /** `standIn` is a kept version to fall back on when there is no link. */
  download(name: string | null, version: FileOf, standIn?: Version | null): Promise<void>;
  /** For a file that is already in hand. */
  save(name: string | null, version: FileOf, file: File, toast?: ExternalToast): void;
}

export function useDocumentFile(): DocumentFile {
  const t = useTexts();
  const owner = useOwner();

  /** A missing host permission is one click from the file that was asked for. */
  function offerAccess(error: unknown, retry: () => Promise<void>): ExternalToast {
    const { origin } = failureOf(error);
    if (!origin) return {};
    const onClick = async (): Promise<unknown> => (await askForHost(origin)) && retry();
    return { duration: Infinity, action: { label: t.failures.allowAccess, onClick } };
  }

  async function openInTab(versionId: string): Promise<void> {
    const id = showToast('loading', t.documents.opening);
    try {
      await browser.tabs.create({ url: await askWorker('viewFile', { sessionId: owner.sessionId, versionId }) });
      dismissToast(id);
    } catch (error) {
      toastFailure(t.documents.openFailed, error, t, { id, ...offerAccess(error, () => openInTab(versionId)) });
    }
  }

  function save(name: string | null, version: FileOf, content: File, toast?: ExternalToast): void {
    const file = renamed(content, fileStemOf(name, version.version, expiryOf(version), t));
    saveFile(file);
    showToast('success', t.documents.downloaded(file.name), toast);
  }

  async function download(name: string | null, version: FileOf, standIn?: Version | null): Promise<void> {
    const id = showToast('loading', t.documents.downloading);
    try {
      save(name, version, await loadFile(owner, version.id), { id });
    } catch (error) {
      const failure = failureOf(error);
      if (standIn && isTemporary(failure) && !failure.origin) {
        // It is not the version that was asked for, so this stays until it has been read.
        const description = t.offline.keptInsteadHint;
        showToast('warning', t.offline.keptInstead(standIn.version), { id, description, duration: Infinity });
        return download(name, standIn);
      }
      const access = offerAccess(error, () => download(name, version));
      toastFailure(t.documents.downloadFailed, error, t, {
        id,
        description: describeMissingFile(failure, t),
        ...access,
      });
    }
  }

  function view({ id, latest }: Dossier): void {
    void browser.tabs.create({ url: appUrl(ROUTES.view(id, latest?.id)) });
  }

  return { view, openInTab, download, save };
}
