// A plain ZIP inside the age format, which `age --decrypt` and any unzip program open without this extension.
import { BlobReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { Encrypter } from 'age-encryption';

export interface LockedZipWriter {
  /** False if there was no room for it. */
  add(path: string, content: Blob): Promise<boolean>;
  /** Null if there was no room for it. */
  close(): Promise<Blob | null>;
}

export function lockedBy(passphrase: string): Encrypter {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return encrypter;
}

/** Only the file in hand is ever in memory. The browser spools a response's body to the disk as it grows. */
export async function writeLockedZip(encrypter: Encrypter): Promise<LockedZipWriter> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const locked = new Response(await encrypter.encrypt(readable)).blob().catch(() => null);
  // PDFs and photos are compressed already. Some programs need such a file's size before its content.
  const zip = new ZipWriter(writable, { level: 0, dataDescriptor: false, useWebWorkers: false });
  // A write would wait for ever once the spooling has given up.
  const isWritten = (write: Promise<unknown>): Promise<boolean> =>
    Promise.race([write.then(() => true), locked.then((blob) => blob !== null)]).catch(() => false);
  return {
    add: (path, content) => isWritten(zip.add(path, new BlobReader(content))),
    close: async () => ((await isWritten(zip.close())) ? locked : null),
  };
}
