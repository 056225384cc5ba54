import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Version } from '../database/schema';

export interface FileContent {
  bytes: Uint8Array;
  mime: string;
  extension: string;
}

export type StoredFile = Pick<Version, 'file_name' | 'file_mime'>;

/** The name is ours, so nothing that a client sends becomes part of a path. */
export async function saveFile(filesFolder: string, { bytes, mime, extension }: FileContent): Promise<StoredFile> {
  const name = `${randomUUID()}.${extension}`;
  await writeFile(join(filesFolder, name), bytes);
  return { file_name: name, file_mime: mime };
}
