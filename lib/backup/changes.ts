// Whether this computer has anything of worth that no backup has. Removing or sending something is no such change.
import type { Owner } from '../session/session';
import { watchAll } from '../storage/areas';
import type { BackupPart } from '../storage/backup-rule';
import type { Readable } from '../storage/stored-item';
import { type Holding, readContents } from './contents';
import { fingerprintOfValue } from './fingerprint';
import { BACKUP_ITEMS } from './items';
import { lastBackupItem } from './stored';

/** The server has the kept files, and preferences are soon set again. */
const EASILY_REPLACED: BackupPart[] = ['kept', 'preferences', 'records'];
const WATCHED = BACKUP_ITEMS.filter(({ part }) => !EASILY_REPLACED.includes(part));

function fingerprintsOf(contents: Holding[]): Promise<string[]> {
  return Promise.all(
    contents
      .filter(({ item }) => WATCHED.includes(item))
      .flatMap(({ item, entries }) =>
        Object.values(entries).map((entry) => fingerprintOfValue([item.name, item.content?.(entry) ?? entry])),
      ),
  );
}

export interface BackupState {
  hasChanges: boolean;
  /** Null if no backup was made or restored here. */
  lastAt: number | null;
}

export function backupStateItem(owner: Owner): Readable<BackupState> {
  return {
    key: `backup-state:${owner.sessionId}`,
    watch: watchAll(lastBackupItem(owner).watch, ...WATCHED.map((item) => item.watch(owner))),
    async read() {
      const [last, contents] = await Promise.all([lastBackupItem(owner).read(), readContents(owner, WATCHED)]);
      const saved = new Set(last?.fingerprints);
      const hasChanges = (await fingerprintsOf(contents)).some((fingerprint) => !saved.has(fingerprint));
      return { hasChanges, lastAt: last?.at ?? null };
    },
  };
}

export async function noteMade(owner: Owner, contents: Holding[], at: number): Promise<void> {
  await lastBackupItem(owner).write({ at, fingerprints: await fingerprintsOf(contents) });
}

/** What came out of a backup needs no new one. */
export async function noteRestored(owner: Owner, contents: Holding[], at: number): Promise<void> {
  const restored = await fingerprintsOf(contents);
  await lastBackupItem(owner).update((last) => ({
    at: Math.max(at, last?.at ?? at),
    fingerprints: [...new Set([...(last?.fingerprints ?? []), ...restored])],
  }));
}
