import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';

const ENCODINGS = ['utf8', 'utf16le'] as const;

/** For each named text that some file under the folder holds, the files that hold it. */
export async function scanFolder(folder: string, texts: Record<string, string>) {
  const found: Record<string, string[]> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const bytes = await readFile(path);
    for (const [name, text] of Object.entries(texts)) {
      if (ENCODINGS.some((encoding) => bytes.includes(Buffer.from(text, encoding)))) {
        found[name] = [...(found[name] ?? []), relative(folder, path)];
      }
    }
  }
  return found;
}
