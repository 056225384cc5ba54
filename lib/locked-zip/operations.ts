// What the converter thread does for a backup. The ZIP stays in the thread, and the page gets a handle on it.
import { type ProxyMarked, proxy } from 'comlink';
import type { OpenZip, openLockedZip } from './open-zip';
import type { LockedZipProblem } from './problem';
import type { LockedZipWriter } from './write-zip';

export const lockedZipOperations = {
  async writeLockedZip(passphrase: string): Promise<LockedZipWriter & ProxyMarked> {
    const { lockedBy, writeLockedZip } = await import('./write-zip');
    return proxy(await writeLockedZip(lockedBy(passphrase)));
  },
  async openLockedZip(...input: Parameters<typeof openLockedZip>): Promise<(OpenZip & ProxyMarked) | LockedZipProblem> {
    const zip = await (await import('./open-zip')).openLockedZip(...input);
    return typeof zip === 'string' ? zip : proxy(zip);
  },
};
