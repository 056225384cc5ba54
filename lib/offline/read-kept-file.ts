import { readFile } from '../files/file-store';
import { readableEntries } from '../session/personal-item';
import type { Owner } from '../session/session';
import { keptFiles } from './stored';

/** Null also for a copy that cannot be read, since the server still has the file. */
export async function readKeptFile(owner: Owner, versionId: string): Promise<File | null> {
  const kept = readableEntries(await keptFiles(owner).read()).find((entry) => entry.versionId === versionId);
  return kept ? readFile(owner, kept.file).catch(() => null) : null;
}
