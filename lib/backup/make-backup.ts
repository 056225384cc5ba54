import { snapshotItem } from '../documents/stored';
import { FailureError } from '../failure/failure';
import { nullIfGone, readFile } from '../files/file-store';
import type { LockedZipWriter } from '../locked-zip/write-zip';
import { askWorker } from '../messages/ask-worker';
import type { Owner } from '../session/session';
import { withLock } from '../storage/locks';
import { WHOLE } from './backup-item';
import { bytesOf, filesOf, type Holding, readContents, withoutKept } from './contents';
import { FORMAT, FORMAT_VERSION, MANIFEST_PATH, type Manifest, MOST_BYTES } from './format';
import { filePathGiver, itemPath } from './paths';
import { readUserHash } from './user-hash';

export interface BackupOrder {
  withKept: boolean;
  startZip(): Promise<LockedZipWriter>;
  onProgress(done: number, total: number): void;
}

export interface MadeBackup {
  file: Blob;
  contents: Holding[];
  madeAt: number;
  /** How many files this computer has lost, which the backup therefore lacks. */
  lostFiles: number;
}

function jsonOf(value: unknown): Blob {
  // A failure can name the server's address, which a backup never holds.
  const withoutAddress = (key: string, part: unknown): unknown =>
    key === 'failure' && part ? { ...part, origin: undefined } : part;
  return new Blob([JSON.stringify(value, withoutAddress, 2)]);
}

/** A kept file's entry is nothing without the file, unlike a form. */
function withoutLostCopies({ item, entries }: Holding, paths: Manifest['files']): Holding {
  if (item.part !== 'kept') return { item, entries };
  const whole = Object.entries(entries).filter(([, entry]) => item.files?.(entry).every(({ key }) => key in paths));
  return { item, entries: Object.fromEntries(whole) };
}

function noRoom(): never {
  throw new FailureError({ kind: 'storage' });
}

export async function makeBackup(
  owner: Owner,
  { withKept, startZip, onProgress }: BackupOrder,
): Promise<MadeBackup | 'too-large'> {
  await askWorker('noteBackup', { sessionId: owner.sessionId });
  const madeAt = Date.now();
  // Or work that moves between a form and the outbox could be missed in both.
  const everything = await withLock('outbox-change', () => readContents(owner));
  const chosen = withKept ? everything : withoutKept(everything);
  if (bytesOf(chosen) > MOST_BYTES) return 'too-large';

  const zip = await startZip();
  const add = async (path: string, content: Blob): Promise<boolean> => (await zip.add(path, content)) || noRoom();
  const pathFor = filePathGiver((await snapshotItem(owner).read())?.documents ?? []);
  const files = filesOf(chosen);
  const paths: Manifest['files'] = {};
  for (const [index, file] of files.entries()) {
    onProgress(index, files.length);
    const content = await readFile(owner, { key: file.key, name: '' }).catch(nullIfGone);
    if (!content) continue;
    const path = pathFor(file);
    await add(path, content);
    paths[file.key] = path;
  }

  const contents = chosen.map((holding) => withoutLostCopies(holding, paths));
  for (const { item, entries } of contents)
    await add(itemPath(item), jsonOf(item.isCollection ? entries : entries[WHOLE]));
  const manifest: Manifest = {
    format: FORMAT,
    version: FORMAT_VERSION,
    person: owner.person,
    user: await readUserHash(owner),
    madeAt: new Date(madeAt).toISOString(),
    items: contents.map(({ item }) => ({ name: item.name, version: item.version, path: itemPath(item) })),
    files: paths,
  };
  await add(MANIFEST_PATH, jsonOf(manifest));
  const file = (await zip.close()) ?? noRoom();
  // It must never be one that restoring would refuse.
  if (file.size > MOST_BYTES) return 'too-large';
  return { file, contents, madeAt, lostFiles: files.length - Object.keys(paths).length };
}
