// Names for someone who opens a backup by hand. Restoring goes by the manifest, so they are free to change.
import type { ListedDocument } from '../documents/document';
import { nameForType, shortStem } from '../files/file-name';
import type { BackupItem } from './backup-item';
import type { HeldFile } from './contents';

/** Two of them and a number must fit in a file name's 255 bytes. */
const LONGEST_PART = 28;

export function itemPath({ name }: BackupItem): string {
  return `data/${name.replaceAll(':', '-')}.json`;
}

function splitName(name: string): { stem: string; extension: string } {
  const [extension = ''] = /\.[a-z\d]{1,5}$/i.exec(name) ?? [];
  return { stem: name.slice(0, name.length - extension.length), extension };
}

/** No two paths that it gives are alike, even where capitals do not count. */
export function filePathGiver(documents: ListedDocument[]): (file: HeldFile) => string {
  const taken = new Set<string>();
  return ({ item, entry, name, type }) => {
    const title = item.title?.(entry, documents) ?? '';
    const { stem, extension } = splitName(type ? nameForType(name ?? title, type) : (name ?? title));
    const parts = [...new Set([splitName(title).stem, stem])].filter(Boolean);
    const base = `files/${item.part}/${parts.map((part) => shortStem(part, LONGEST_PART)).join(' - ') || 'file'}`;
    let path = base + extension;
    for (let number = 2; taken.has(path.toLowerCase()); number++) path = `${base} (${number})${extension}`;
    taken.add(path.toLowerCase());
    return path;
  };
}
