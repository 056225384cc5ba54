import * as z from 'zod/mini';
import { parseJson } from '../input/json';
import type { OpenZip } from '../locked-zip/open-zip';
import type { Owner } from '../session/session';
import type { BackupPart } from '../storage/backup-rule';
import { type BackupItem, WHOLE } from './backup-item';
import type { Holding } from './contents';
import { type BackupProblem, FORMAT_VERSION, headSchema, MANIFEST_PATH, manifestSchema } from './format';
import { BACKUP_ITEMS } from './items';
import { readUserHash } from './user-hash';

/** A backup that has been checked from end to end, with its items in today's format. */
export interface Backup {
  madeAt: number;
  contents: Holding[];
  /** What cannot be restored, because the backup was made at another endpoint. */
  ofOtherServer: Holding[];
  /** By key, the way to read each file. */
  files: Map<string, () => Promise<ArrayBuffer>>;
}

/** These name nothing on the server. Elsewhere, the ids in the rest could stand for other documents. */
const PORTABLE: BackupPart[] = ['voyages', 'details'];

const entriesSchema = z.record(z.string(), z.unknown());

/** Null if any entry is damaged. */
function parseEntries(item: BackupItem, json: unknown, version: number): Holding['entries'] | null {
  try {
    const entries = Object.entries(item.isCollection ? entriesSchema.parse(json) : { [WHOLE]: json });
    return Object.fromEntries(entries.map(([id, entry]) => [id, item.parse(entry, version)]));
  } catch {
    return null;
  }
}

/** Writes nothing. */
export async function readBackup(owner: Owner, zip: OpenZip): Promise<Backup | BackupProblem> {
  const paths = new Set(await zip.paths());
  const jsonAt = async (path: string): Promise<unknown> => parseJson(new TextDecoder().decode(await zip.read(path)));

  const json = paths.has(MANIFEST_PATH) ? await jsonAt(MANIFEST_PATH) : null;
  const head = headSchema.safeParse(json).data;
  if (!head) return 'other-kind';
  if (head.version > FORMAT_VERSION) return 'newer-version';
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest) return 'damaged';
  const isFromElsewhere = manifest.person !== owner.person;
  if (isFromElsewhere && !(manifest.user && manifest.user === (await readUserHash(owner)))) return 'other-person';
  const named = [...manifest.items.map(({ path }) => path), ...Object.values(manifest.files)];
  if (!named.every((path) => paths.has(path))) return 'damaged';

  const contents: Holding[] = [];
  const ofOtherServer: Holding[] = [];
  for (const { name, version, path } of manifest.items) {
    const item = BACKUP_ITEMS.find((known) => known.name === name);
    if (!item || version > item.version) return 'newer-version';
    const entries = parseEntries(item, await jsonAt(path), version);
    if (!entries) return 'damaged';
    (isFromElsewhere && !PORTABLE.includes(item.part) ? ofOtherServer : contents).push({ item, entries });
  }
  const files = new Map(Object.entries(manifest.files).map(([key, path]) => [key, () => zip.read(path)]));
  return { madeAt: Date.parse(manifest.madeAt), contents, ofOtherServer, files };
}
