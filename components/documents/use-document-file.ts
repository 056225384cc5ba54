import type { ExternalToast } from 'sonner';
import { browser } from 'wxt/browser';
import { expiryOf, type Version } from '@/lib/documents/document';
import { fileStemOf } from '@/lib/documents/file-stem';
import { failureOf, isTemporary } from '@/lib/failure/failure';
import { renamed } from '@/lib/files/file-name';
import { readFile } from '@/lib/files/file-store';
import { askWorker } from '@/lib/messages/ask-worker';
import { readKeptFile } from '@/lib/offline/read-kept-file';
import { releaseFiles } from '@/lib/tidying/release-files';
import { useTexts } from '../data/use-texts';
import { askForHost } from '../failure/allow-access';
import { briefUrlOf, saveFile } from '../files/save-file';
import { useOwner } from '../session/use-owner';
import { dismissToast, showToast, type ToastId, toastFailure } from '../ui/toast';

type FileOf = Pick<Version, 'id' | 'version' | 'expiryDate' | 'expiryStatus'>;

export interface DocumentFile {
  /** `keptInForce` is a kept version to fall back on when there is no link. */
  view(version: Pick<Version, 'id'>, keptInForce?: Version | null): Promise<void>;
  download(name: string | null, version: FileOf, keptInForce?: Version | null): Promise<void>;
}

/** A missing host permission is one click from the file that was asked for. */
function isLinkDown(error: unknown): boolean {
  const failure = failureOf(error);
  return isTemporary(failure) && !failure.origin;
}

/** A kept copy comes first, so that it opens at once and with no link. */
export function useDocumentFile(): DocumentFile {
  const t = useTexts();
  const owner = useOwner();
  const { sessionId } = owner;

  function offerAccess(error: unknown, retry: () => Promise<void>): ExternalToast {
    const { origin } = failureOf(error);
    if (!origin) return {};
    const onClick = async (): Promise<unknown> => (await askForHost(origin)) && retry();
    return { duration: Infinity, action: { label: t.failures.allowAccess, onClick } };
  }

  /** Says that it is not the version that was asked for, and stays until it has been read. */
  function fallBack(id: ToastId, kept: Version, open: (kept: Version) => Promise<void>): Promise<void> {
    const description = t.offline.keptInsteadHint;
    showToast('warning', t.offline.keptInstead(kept.version), { id, description, duration: Infinity });
    return open(kept);
  }

  async function view(version: Pick<Version, 'id'>, keptInForce?: Version | null): Promise<void> {
    const id = showToast('loading', t.documents.opening);
    try {
      const kept = await readKeptFile(owner, version.id);
      const url = kept ? briefUrlOf(kept) : await askWorker('viewFile', { sessionId, versionId: version.id });
      await browser.tabs.create({ url });
      dismissToast(id);
    } catch (error) {
      if (keptInForce && isLinkDown(error)) return fallBack(id, keptInForce, view);
      toastFailure(t.documents.openFailed, error, t, { id, ...offerAccess(error, () => view(version)) });
    }
  }

  async function fetchFile(versionId: string): Promise<File> {
    const stored = await askWorker('downloadFile', { sessionId, versionId });
    return readFile(owner, stored).finally(() => releaseFiles(owner, [stored]));
  }

  async function download(name: string | null, version: FileOf, keptInForce?: Version | null): Promise<void> {
    const id = showToast('loading', t.documents.downloading);
    try {
      const content = (await readKeptFile(owner, version.id)) ?? (await fetchFile(version.id));
      const file = renamed(content, fileStemOf(name, version.version, expiryOf(version), t));
      saveFile(file);
      showToast('success', t.documents.downloaded(file.name), { id });
    } catch (error) {
      if (keptInForce && isLinkDown(error)) return fallBack(id, keptInForce, (kept) => download(name, kept));
      toastFailure(t.documents.downloadFailed, error, t, { id, ...offerAccess(error, () => download(name, version)) });
    }
  }

  return { view, download };
}
