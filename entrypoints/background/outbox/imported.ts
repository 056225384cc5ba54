// From the import list to the outbox. The worker does it, so that a panel that closes cannot leave it half done.
import { changedFields } from '@/lib/form/entries';
import { savedForms } from '@/lib/form/stored';
import { type ImportEntry, originsInUse } from '@/lib/import/entry';
import { importEntries, importedFilesItem } from '@/lib/import/stored';
import type { Save } from '@/lib/outbox/item';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { addToOutbox } from './commands';
import { drainOutbox } from './drain';
import { oneChangeAtATime } from './items';

const FILES_REMEMBERED = 1000;

/** Resolves with how many were taken. An entry that another window has changed, sent or removed is not. */
export function queueImported(owner: Owner, saves: Save[]): Promise<number> {
  return oneChangeAtATime(async () => {
    let taken = 0;
    for (const save of saves) {
      const { id, entries } = save.form;
      const entry = await importEntries(owner).entry(id).read();
      if (entry?.step !== 'read' || changedFields({ ...entry.fields, confirmed: true }, entries).length > 0) continue;
      if ((await addToOutbox(owner, id, save)) !== 'queued') continue;
      await takeOffList(owner, entry);
      taken++;
    }
    return taken;
  }).finally(drainOutbox);
}

async function takeOffList(owner: Owner, entry: ImportEntry): Promise<void> {
  const { id } = entry;
  const files = originsInUse(entry).map(({ digest }) => ({ id, digest }));
  await importedFilesItem(owner).update((earlier) => [...files, ...earlier].slice(0, FILES_REMEMBERED));
  await importEntries(owner).entry(id).remove();
}

/** For a worker that was stopped after the outbox had taken an entry. */
export function finishImporting(owner: Owner): Promise<void> {
  return oneChangeAtATime(async () => {
    for (const entry of readableEntries(await importEntries(owner).read())) {
      const isTaken =
        (await outbox(owner).entry(entry.id).read()) ??
        (await savedForms(owner).entry(entry.id).read()) ??
        (await deliveredItem(owner).read()).find(({ id }) => id === entry.id);
      if (isTaken) await takeOffList(owner, entry);
    }
  });
}
