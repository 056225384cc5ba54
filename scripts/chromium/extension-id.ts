import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';

/** Chromium names an unpacked extension after its folder: the start of the path's SHA-256, in the digits a to p. */
export function unpackedExtensionId(extensionDir: string): string {
  const path = Buffer.from(realpathSync(extensionDir), process.platform === 'win32' ? 'utf16le' : 'utf8');
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 32);
  return hash.replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));
}
