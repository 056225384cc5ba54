// A backup that any release made must restore whole in this version. See CONTRIBUTING.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { countParts, filesOf, readContents } from '@/lib/backup/contents';
import { MOST_BYTES } from '@/lib/backup/format';
import { readBackup } from '@/lib/backup/read-backup';
import { restoreBackup } from '@/lib/backup/restore-backup';
import { readFile } from '@/lib/files/file-store';
import { openLockedZip } from '@/lib/locked-zip/open-zip';
import { sessionItem } from '@/lib/session/stored';
import { BACKUP_PARTS } from '@/lib/storage/backup-rule';
import { PASSPHRASE } from '../../steps/backup-passphrase';
import { keepDocuments, numbersSent, ringUntilQuiet } from '../harness/outbox';
import { signIn, startWorker } from '../harness/worker';

const FROZEN = 'tests/fixtures/backups';

/** Restored work starts afresh, so only what the user made is compared. */
const lastingPartOf = (name, json) =>
  name === 'outbox' ? Object.fromEntries(Object.entries(json).map(([id, { work }]) => [id, { work }])) : json;

test.each(readdirSync(FROZEN))('%s restores whole, and sends nothing unasked', { timeout: 60_000 }, async (sample) => {
  const zip = await openLockedZip(new Blob([readFileSync(join(FROZEN, sample))]), PASSPHRASE, MOST_BYTES, () => {});
  const jsonAt = async (path) => JSON.parse(Buffer.from(await zip.read(path)));
  const manifest = await jsonAt('backup.json');
  keepDocuments();
  await startWorker();
  // The sample was made against a server on a port of its own, and a person's hash covers that address.
  const owner = { ...(await signIn()), person: manifest.person };
  const session = await sessionItem.read();
  await sessionItem.write({ ...session, identity: { ...session.identity, person: owner.person } }, owner);

  await restoreBackup(owner, await readBackup(owner, zip), { signal: new AbortController().signal, onProgress() {} });

  const contents = await readContents(owner);
  expect(Object.keys(countParts(contents)).toSorted()).toEqual(BACKUP_PARTS.toSorted());
  for (const { name, path } of manifest.items) {
    const { item, entries } = contents.find(({ item }) => item.name === name);
    const saved = lastingPartOf(name, await jsonAt(path));
    expect(entries, name).toMatchObject(item.isCollection ? saved : { whole: saved });
  }
  expect(filesOf(contents)).toHaveLength(Object.keys(manifest.files).length);
  for (const [key, path] of Object.entries(manifest.files)) {
    const restored = await (await readFile(owner, { key, name: path })).arrayBuffer();
    expect(Buffer.from(restored).equals(Buffer.from(await zip.read(path))), path).toBe(true);
  }
  await ringUntilQuiet();
  expect(numbersSent()).toEqual([]);
});
