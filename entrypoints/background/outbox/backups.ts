// Unsent work on its way into a backup, and out of one.
import { snapshotItem } from '@/lib/documents/stored';
import { filesOfForm } from '@/lib/form/saved-form';
import { savedForms } from '@/lib/form/stored';
import { filesOfEntry } from '@/lib/import/entry';
import { importEntries } from '@/lib/import/stored';
import type { MessageInput, MessageResult } from '@/lib/messages/message-table';
import { baselineForBackup, isAlreadyHere } from '@/lib/outbox/backed-up';
import { filesOfItem, isEarlyRenewal, type OutboxItem } from '@/lib/outbox/item';
import { backedUpWorkItem, deliveredItem, outbox } from '@/lib/outbox/stored';
import { advance } from '@/lib/outbox/transitions';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { releaseFiles } from '@/lib/tidying/release-files';
import { drainOutbox } from './drain';
import { takeUp } from './intake';
import { oneChangeAtATime, readItems, record } from './items';

type SavedWork = MessageInput<'restoreWork'>;

/** One id goes with a document from the import list or its form into the outbox, and back. */
async function idsOfWork(owner: Owner): Promise<string[]> {
  const kinds = await Promise.all([outbox, savedForms, importEntries].map((kind) => kind(owner).read()));
  return kinds.flatMap(Object.keys);
}

async function noteIds(owner: Owner, ids: string[]): Promise<void> {
  if (ids.length > 0) await backedUpWorkItem(owner).update((earlier) => [...new Set([...earlier, ...ids])]);
}

export async function noteBackup(owner: Owner): Promise<void> {
  await noteIds(owner, await idsOfWork(owner));
  const list = (await snapshotItem(owner).read())?.documents ?? [];
  for (const item of await readItems(owner)) {
    const baseline = baselineForBackup(item.work, list);
    if (baseline) await record(owner, item, { type: 'backed-up', baseline });
  }
}

/** What is here wins, so a restore can be repeated. */
export function restoreWork(owner: Owner, saved: SavedWork): Promise<MessageResult<'restoreWork'>> {
  return oneChangeAtATime(async () => {
    await noteIds(
      owner,
      [...saved.items, ...saved.forms, ...saved.entries].map(({ id }) => id),
    );
    const [items, stored, delivered] = await Promise.all([
      readItems(owner),
      savedForms(owner).read(),
      deliveredItem(owner).read(),
    ]);
    const missing = saved.items.filter(
      (item) => !isAlreadyHere(item, { items, forms: readableEntries(stored), delivered }),
    );
    const newItems = missing.filter(({ work }) => !(owner.shared && isEarlyRenewal(work)));
    for (const item of newItems) await addItem(owner, item);
    await takeUp(owner, newItems);

    const taken = new Set([...(await idsOfWork(owner)), ...delivered.map(({ id }) => id)]);
    const forms = saved.forms.filter(({ id }) => !taken.has(id));
    const entries = saved.entries.filter(({ id }) => !taken.has(id) && !forms.some((form) => form.id === id));
    await Promise.all([
      ...forms.map((form) => savedForms(owner).entry(form.id).write(form)),
      ...entries.map((entry) => importEntries(owner).entry(entry.id).write(entry)),
    ]);
    await releaseFiles(owner, [
      ...saved.items.flatMap(filesOfItem),
      ...saved.forms.flatMap(filesOfForm),
      ...saved.entries.flatMap(filesOfEntry),
    ]);
    return {
      added: { items: newItems.length, forms: forms.length, entries: entries.length },
      notOnShared: missing.length - newItems.length,
    };
  }).finally(drainOutbox);
}

async function addItem(owner: Owner, item: OutboxItem): Promise<void> {
  const { id, work } = item;
  const baseline = item.baseline ?? baselineForBackup(work, []);
  await outbox(owner)
    .entry(id)
    .write(advance({ ...item, baseline }, { type: 'restored' }, Date.now()));
  // An older backup may have brought the form or the entry that it came from.
  await Promise.all([savedForms(owner).entry(id).remove(), importEntries(owner).entry(id).remove()]);
}
