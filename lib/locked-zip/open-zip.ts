import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { Decrypter } from 'age-encryption';
import type { LockedZipProblem } from './problem';

export interface OpenZip {
  paths(): Promise<string[]>;
  read(path: string): Promise<ArrayBuffer>;
}

const PART_BYTES = 4 * 1024 * 1024;

/** Not through a response, whose body the browser would spool to a shared computer's disk, unlocked. */
async function collect(stream: ReadableStream<Uint8Array>, onBytes: (count: number) => void): Promise<Blob> {
  let whole = new Blob();
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  let count = 0;
  const write = (chunk: Uint8Array): void => {
    chunks.push(chunk.slice());
    count += chunk.length;
    if (count - whole.size < PART_BYTES) return;
    whole = new Blob([whole, ...chunks]);
    chunks = [];
    onBytes(count);
  };
  await stream.pipeTo(new WritableStream({ write }));
  return new Blob([whole, ...chunks]);
}

function problemOf(error: unknown, otherwise: LockedZipProblem): LockedZipProblem {
  // The browser's own errors are about the disk, as when a stick is pulled out.
  if (error instanceof DOMException || error instanceof TypeError) return 'unreadable';
  return error instanceof Error && error.message.startsWith('no identity matched') ? 'wrong-passphrase' : otherwise;
}

async function unlock(file: Blob, passphrase: string, onBytes: (count: number) => void): Promise<Blob> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  return collect(await decrypter.decrypt(file.stream()), onBytes);
}

async function filesIn(zip: Blob): Promise<FileEntry[]> {
  const entries = await new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkCrc32: true }).getEntries();
  return entries.flatMap((entry) => (entry.directory ? [] : entry));
}

/** Resolves only once every byte has been checked. */
export async function openLockedZip(
  file: Blob,
  passphrase: string,
  mostBytes: number,
  onProgress: (share: number) => void,
): Promise<OpenZip | LockedZipProblem> {
  const zip = await unlock(file, passphrase, (count) => onProgress(count / file.size)).catch((error: unknown) =>
    problemOf(error, 'damaged'),
  );
  if (typeof zip === 'string') return zip;
  const files = await filesIn(zip).catch((error: unknown) => problemOf(error, 'other-kind'));
  if (typeof files === 'string') return files;
  if (files.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > mostBytes) return 'too-large';
  try {
    for (const entry of files) await entry.getData(new WritableStream());
  } catch (error) {
    return problemOf(error, 'damaged');
  }
  const byPath = new Map(files.map((entry) => [entry.filename, entry]));
  return {
    paths: async () => [...byPath.keys()],
    read: (path) => byPath.get(path)?.arrayBuffer() ?? Promise.reject(new Error('The ZIP has no such file')),
  };
}
