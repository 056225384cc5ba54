// From what was dropped or chosen to a flat list of files.
import { unzipSync } from 'fflate';

export const MAX_FILES = 100;
export const MAX_BYTES = 500 * 1024 * 1024;

export type LimitProblem = 'too-many-files' | 'too-many-bytes';
export type UnpackProblem = 'unreadable' | 'cut-off' | 'locked-zip' | 'zip-in-zip';

/** A file on the computer, with its folders. Null if it could not be opened. */
export interface Dropped {
  path: string;
  file: Blob | null;
}

type Bytes = Uint8Array<ArrayBuffer>;
export type Unpacked = { path: string } & ({ bytes: Bytes } | { problem: UnpackProblem });

interface Listed {
  path: string;
  size: number;
}

const SYSTEM_NAMES =
  /^(\..+|~\$.*|__MACOSX|\$RECYCLE\.BIN|System Volume Information|(eh)?thumbs\.db|desktop\.ini|Icon\r|.*\.lnk)$/i;

/** What an operating system leaves in a folder unasked. */
export function isSystemFile(path: string): boolean {
  return path.split('/').some((name) => name !== '..' && SYSTEM_NAMES.test(name));
}

/** By its name, since an office file is a ZIP too. */
const isZip = (path: string): boolean => /\.zip$/i.test(path);

export function limitProblem(files: { size: number }[]): LimitProblem | null {
  if (files.length > MAX_FILES) return 'too-many-files';
  return files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES ? 'too-many-bytes' : null;
}

/** Checks the limits before anything is inflated, and then gives one file at a time, in the order of their names. */
export async function unpack(dropped: Dropped[]): Promise<LimitProblem | AsyncIterable<Unpacked>> {
  const wanted = byPath(dropped.filter(({ path }) => !isSystemFile(path)));
  const sizeOf = ({ file }: Dropped): { size: number } => ({ size: file?.size ?? 0 });
  let problem = limitProblem(wanted.map(sizeOf));
  let sizes = wanted.filter(({ path }) => !isZip(path)).map(sizeOf);
  for (const zip of wanted.filter(({ path }) => isZip(path))) {
    if (problem) break;
    const bytes = await bytesOf(zip);
    sizes = sizes.concat((bytes && listZip(bytes)) ?? []);
    problem = limitProblem(sizes);
  }
  return problem ?? eachFile(wanted);
}

function byPath<T extends { path: string }>(files: T[]): T[] {
  return files.toSorted((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}

async function bytesOf({ file }: Dropped): Promise<Bytes | null> {
  const buffer = await file?.arrayBuffer().catch(() => null);
  return buffer ? new Uint8Array(buffer) : null;
}

async function* eachFile(files: Dropped[]): AsyncGenerator<Unpacked> {
  for (const file of files) {
    const { path } = file;
    const bytes = await bytesOf(file);
    if (!bytes) yield { path, problem: 'unreadable' };
    else if (isZip(path)) yield* eachInZip(path, bytes);
    else yield { path, bytes };
  }
}

/** Null if the ZIP is damaged. The sizes are its own word, and fflate inflates no file beyond that. */
function listZip(zip: Bytes): (Listed & { index: number })[] | null {
  const listed: Listed[] = [];
  try {
    unzipSync(zip, {
      filter({ name, size, originalSize }) {
        // Some Windows programs separate folders with a backslash.
        listed.push({ path: name.replaceAll('\\', '/'), size: Math.max(size, originalSize) });
        return false;
      },
    });
  } catch {
    return null;
  }
  return listed
    .map((file, index) => ({ ...file, index }))
    .filter(({ path }) => !path.endsWith('/') && !isSystemFile(path));
}

function* eachInZip(zipPath: string, zip: Bytes): Generator<Unpacked> {
  const listed = listZip(zip);
  if (!listed) yield { path: zipPath, problem: 'cut-off' };
  else if (isLocked(zip)) yield { path: zipPath, problem: 'locked-zip' };
  else {
    for (const { path: inner, index } of byPath(listed)) {
      const path = `${zipPath}/${inner}`;
      const bytes = isZip(path) ? null : inflate(zip, index);
      yield bytes ? { path, bytes } : { path, problem: isZip(path) ? 'zip-in-zip' : 'cut-off' };
    }
  }
}

/** fflate knows nothing of passwords. The mark is the lowest flag of the first file's header. */
function isLocked(zip: Bytes): boolean {
  const [signature, flags] = [zip.subarray(0, 4).join(), zip[6] ?? 0];
  return signature === '80,75,3,4' && flags % 2 === 1;
}

/** By position, since two files in a ZIP can have the same name. */
function inflate(zip: Bytes, wanted: number): Bytes | null {
  let index = 0;
  try {
    return Object.values(unzipSync(zip, { filter: () => index++ === wanted }))[0] ?? null;
  } catch {
    return null;
  }
}
