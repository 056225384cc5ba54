// What the outbox sends stays on this computer, as the file of the version that it became.
import type { ListedDocument } from '@/lib/documents/document';
import { copyOf } from '@/lib/offline/kept-copy';
import { keptFiles } from '@/lib/offline/stored';
import { areAlike, rowOfArrived } from '@/lib/outbox/arrival';
import { fileOf, type OutboxItem, targetOf, type Work } from '@/lib/outbox/item';
import type { Owner } from '@/lib/session/session';
import { keepCopy, keepsUnasked, letGo } from './kept-copies';

/** The draft whose file this work replaces. */
export function replacesFileOf(work: Work): string | null {
  return work.kind === 'save' && work.form.mode === 'edit' && fileOf(work) ? targetOf(work) : null;
}

/** From the first byte on, nobody can say which of the two files the draft has. */
export async function letReplacedGo(owner: Owner, work: Work): Promise<void> {
  const versionId = replacesFileOf(work);
  if (versionId) await letGo(owner, (copy) => copy?.versionId === versionId);
}

/** With no answer from the server, a row could as well be that of another send with the same details. */
function hasLookalike({ id, work, state }: OutboxItem, items: OutboxItem[]): boolean {
  if (work.kind !== 'save' || state.step === 'sent') return false;
  return items.some(
    (other) => other.id !== id && other.baseline && other.work.kind === 'save' && areAlike(other.work, work),
  );
}

/** For an item that this list shows to have arrived. `items` is the whole outbox. */
export async function keepUpload(
  owner: Owner,
  item: OutboxItem,
  items: OutboxItem[],
  list: ListedDocument[],
): Promise<void> {
  const { work, baseline } = item;
  const row = baseline && rowOfArrived(work, baseline, list);
  if (!row?.latest || hasLookalike(item, items)) return;
  const sent = fileOf(work);
  if (sent) {
    if (await keepsUnasked(owner)) await keepCopy(owner, row.id, row.latest, { file: sent });
    return;
  }
  // Work with no file of its own has left the draft's as it was.
  const draft = baseline?.row?.latest;
  const copy = draft?.id === row.latest.id && copyOf(await keptFiles(owner).read(), row.id, draft);
  if (copy)
    await keepCopy(owner, row.id, row.latest, { file: copy.file, predatesSubmit: row.latest.verification !== 'draft' });
}
