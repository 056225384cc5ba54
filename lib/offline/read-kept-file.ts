import { snapshotItem, syncFailureItem } from '../documents/stored';
import { nullIfGone, readFile } from '../files/file-store';
import type { Owner } from '../session/session';
import { currentVersions, isCopyOf } from './kept-copy';
import { keptFiles } from './stored';

/**
 * Null also for a copy that cannot be read, since the server still has the file. Another computer can replace a draft's
 * file without the list showing it, so a copy made of a draft gives way to `download` while the link is up.
 */
export async function readKeptFile(
  owner: Owner,
  versionId: string,
  download: () => Promise<File>,
): Promise<File | null> {
  const [kept, snapshot] = await Promise.all([keptFiles(owner).read(), snapshotItem(owner).read()]);
  const [id, copy] = Object.entries(kept).find(([, entry]) => entry?.versionId === versionId) ?? [];
  if (!id || !copy) return null;
  const version = snapshot?.documents.flatMap(currentVersions).find((listed) => listed.id === versionId);
  if (version ? !isCopyOf(copy, version) : copy.ofDraft) return null;
  const file = await readFile(owner, copy.file)
    .catch(nullIfGone)
    .catch(() => undefined);
  // A lost file must not go on counting as one that opens.
  if (file === null) {
    await keptFiles(owner)
      .entry(id)
      .update((now) => (now?.file.key === copy.file.key ? null : now));
  }
  if (!file) return null;
  const mayBeStale = copy.ofDraft || copy.predatesSubmit;
  return mayBeStale && !(await syncFailureItem(owner).read()) ? download().catch(() => file) : file;
}
