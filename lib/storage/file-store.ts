import { createStore, del, delMany, get, keys, set } from 'idb-keyval';
import { FailureError } from '../failure';
import type { FileType, StoredFile } from '../files/stored-file';
import type { Owner } from '../session';
import { duringSession } from './session-lock';
import { storageFailed } from './stored-item';

const store = createStore('files', 'files');

const placeOf = (owner: Owner, key: string): string => `${owner.person}:${key}`;

export async function putFile(owner: Owner, content: Blob, name: string, type: FileType): Promise<StoredFile> {
  const key = crypto.randomUUID();
  // A copy of the bytes, because a chosen file may sit on a stick that gets pulled out.
  const bytes = await content.arrayBuffer();
  await duringSession(owner.sessionId, () => set(placeOf(owner, key), bytes, store).catch(storageFailed));
  return { key, name, type, size: content.size };
}

export async function readFile(owner: Owner, { key, name, type }: StoredFile): Promise<File> {
  const bytes: unknown = await get(placeOf(owner, key), store).catch(storageFailed);
  if (!(bytes instanceof ArrayBuffer)) throw new FailureError({ kind: 'storage' });
  return new File([bytes], name, { type });
}

export function removeFile(owner: Owner, file: StoredFile): Promise<void> {
  return del(placeOf(owner, file.key), store).catch(storageFailed);
}

export async function removeFilesOf(person: string): Promise<void> {
  const places = (await keys<string>(store).catch(storageFailed)).filter((place) => place.startsWith(`${person}:`));
  await delMany(places, store).catch(storageFailed);
}
