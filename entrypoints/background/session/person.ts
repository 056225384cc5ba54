// Whose items a sign-in gets: those of the crew id, or those of the ID signed in with if the server will not name one.
import { type FailureKind, failureOf } from '@/lib/failure/failure';
import { copyFiles, removeFilesOf } from '@/lib/files/file-store';
import { keysIn, storageIn } from '@/lib/storage/areas';
import type { StorageLock } from '@/lib/storage/locks';
import { areaFor, personalPrefix } from '@/lib/storage/places';
import { storageFailed } from '@/lib/storage/stored-item';
import { getCrewIdOfUser, getDocumentList, getFormData } from '../api/client';
import { callAs } from './signed-in';
import type { Credentials } from './token-item';

const LASTING_REFUSALS: FailureKind[] = ['forbidden', 'not-found', 'invalid', 'refused', 'bad-answer'];

/** Null if the server will not say. Throws if it may yet. */
export function findCrewId(caller: { sessionId: string }): Promise<string | null> {
  const inFormData = async (versionId: string | null): Promise<string | null> =>
    (await callAs(caller, (to) => getFormData(to, versionId))).crewId;

  async function inOwnDocument(): Promise<string | null> {
    const { documents } = await callAs(caller, getDocumentList);
    const version = documents.find(({ latest }) => latest)?.latest;
    return version ? inFormData(version.id) : null;
  }

  // Their items may be under the crew id already, so it is worth looking further.
  return inFormData(null)
    .catch(ifRefused(async () => (await callAs(caller, getCrewIdOfUser)) ?? inOwnDocument()))
    .catch(ifRefused(async () => null));
}

function ifRefused<T>(instead: () => Promise<T>): (error: unknown) => Promise<T> {
  return (error) => (LASTING_REFUSALS.includes(failureOf(error).kind) ? instead() : Promise.reject(error));
}

/** Names one person at one endpoint. Hashed, so that keys are of one length and show no ID. */
export async function personKey({ endpoint, signedInWith }: Credentials, crewId: string | null): Promise<string> {
  const id = crewId === null ? [signedInWith.type, signedInWith.value] : ['crew', crewId];
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify([endpoint, ...id])));
  return btoa(String.fromCharCode(...new Uint8Array(digest, 0, 18)));
}

/** For what someone stored before their crew id was known. Nothing is removed until it has been copied. */
export async function renamePerson(lock: StorageLock, from: string, to: string): Promise<void> {
  for (const shared of [false, true]) {
    const area = areaFor({ shared });
    const keys = await keysIn(area, personalPrefix(from));
    if (keys.length === 0) continue;
    const renamed = Object.entries(await storageIn(area).get(keys)).map(([key, value]) => [
      key.replace(personalPrefix(from), personalPrefix(to)),
      value,
    ]);
    await copyFiles(lock, { person: from, shared }, { person: to, shared });
    await storageIn(area).set(Object.fromEntries(renamed)).catch(storageFailed);
    await storageIn(area).remove(keys);
    await removeFilesOf(lock, { person: from, shared });
  }
}
