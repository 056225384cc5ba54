import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

/** It comes from the manifest's key, or else from the folder's path. */
export function unpackedExtensionId(extensionDir: string): string {
  const { key }: { key?: string } = JSON.parse(readFileSync(join(extensionDir, 'manifest.json'), 'utf8'));
  const path = Buffer.from(realpathSync(extensionDir), process.platform === 'win32' ? 'utf16le' : 'utf8');
  return extensionIdOf(key ? Buffer.from(key, 'base64') : path);
}

/** The start of the SHA-256, in the digits a to p. */
export function extensionIdOf(source: Buffer): string {
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 32);
  return hash.replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));
}
