import type { Encrypter } from 'age-encryption';
import { MOST_BYTES } from '@/lib/backup/format';
import { makeBackup } from '@/lib/backup/make-backup';
import { readBackup } from '@/lib/backup/read-backup';
import { restoreBackup } from '@/lib/backup/restore-backup';
import { openLockedZip } from '@/lib/locked-zip/open-zip';
import { lockedBy, writeLockedZip } from '@/lib/locked-zip/write-zip';
import { PASSPHRASE } from '../../steps/backup-passphrase';
import { settle } from './clock';

/** A file names its own cost of unlocking, so a cheap one opens as any other does. */
export function cheaplyLocked(): Encrypter {
  const encrypter = lockedBy(PASSPHRASE);
  encrypter.setScryptWorkFactor(2);
  return encrypter;
}

export function backUp(owner, order = {}) {
  return makeBackup(owner, {
    withKept: true,
    onProgress() {},
    startZip: () => writeLockedZip(cheaplyLocked()),
    ...order,
  });
}

export async function open(owner, file, passphrase = PASSPHRASE) {
  const zip = await openLockedZip(file, passphrase, MOST_BYTES, () => {});
  return typeof zip === 'string' ? zip : readBackup(owner, zip);
}

export async function restore(owner, file, order = {}) {
  try {
    const signal = new AbortController().signal;
    return await restoreBackup(owner, await open(owner, file), { signal, onProgress() {}, ...order });
  } finally {
    await settle();
  }
}
