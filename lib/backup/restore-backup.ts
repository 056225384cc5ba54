import { fileKeysOf, putBytes } from '../files/file-store';
import { askWorker } from '../messages/ask-worker';
import type { Owner } from '../session/session';
import type { BackupPart } from '../storage/backup-rule';
import { withLock } from '../storage/locks';
import { releaseFiles } from '../tidying/release-files';
import type { BackupItem, Fate } from './backup-item';
import { noteRestored } from './changes';
import { filesOf, type Holding, type Tally } from './contents';
import { WORK_ITEMS } from './items';
import type { Backup } from './read-backup';

export type Outcome = Record<Fate, Tally>;
type Count = (fate: Fate, part: BackupPart, count?: number) => void;

export interface RestoreOrder {
  /** Cancels while files are being copied. Once items are being added, it is too late. */
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

function savedOf<T>(contents: Holding[], item: BackupItem<T>): T[] {
  const entries = contents.find((holding) => holding.item === item)?.entries ?? {};
  return Object.values(entries).map((entry) => item.parse(entry, item.version));
}

async function restoreWork({ sessionId }: Owner, contents: Holding[], count: Count): Promise<void> {
  const saved = {
    items: savedOf(contents, WORK_ITEMS.items),
    forms: savedOf(contents, WORK_ITEMS.forms),
    entries: savedOf(contents, WORK_ITEMS.entries),
  };
  const { added, notOnShared } = await askWorker('restoreWork', { sessionId, ...saved });
  count('not-on-shared', 'outbox', notOnShared);
  for (const kind of ['items', 'forms', 'entries'] as const) {
    count('added', WORK_ITEMS[kind].part, added[kind]);
    count('present', WORK_ITEMS[kind].part, saved[kind].length - added[kind] - (kind === 'items' ? notOnShared : 0));
  }
}

async function restoreItems(owner: Owner, contents: Holding[]): Promise<Outcome> {
  const outcome: Outcome = { added: {}, present: {}, different: {}, 'over-limit': {}, 'not-on-shared': {} };
  const count: Count = (fate, part, more = 1) => {
    if (more > 0 && part !== 'records') outcome[fate][part] = (outcome[fate][part] ?? 0) + more;
  };
  const work: BackupItem[] = Object.values(WORK_ITEMS);
  for (const { item, entries } of contents.filter(({ item }) => !work.includes(item))) {
    for (const fate of await item.restore(owner, entries)) count(fate, item.part);
  }
  // Last, because the renewal window and the record of imported files bear on it.
  await restoreWork(owner, contents, count);
  return outcome;
}

/** Files come first, so that a full disk changes nothing, and no item ever names a file that is yet to come. */
export function restoreBackup(
  owner: Owner,
  { contents, files, madeAt }: Backup,
  { signal, onProgress }: RestoreOrder,
): Promise<Outcome> {
  return withLock('restore', async () => {
    const here = new Set(await fileKeysOf(owner));
    const lacking = filesOf(contents).filter(({ key }) => !here.has(key));
    try {
      for (const [index, { key }] of lacking.entries()) {
        signal.throwIfAborted();
        onProgress(index, lacking.length);
        const bytes = await files.get(key)?.();
        if (bytes) await putBytes(owner, bytes, key);
      }
      signal.throwIfAborted();
      onProgress(lacking.length, lacking.length);
      const outcome = await restoreItems(owner, contents);
      await noteRestored(owner, contents, madeAt);
      return outcome;
    } finally {
      // Those of the entries that were left out, or all of them after a failure.
      await releaseFiles(owner, lacking);
    }
  });
}
