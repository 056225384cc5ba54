// What the user can do to the outbox.

import { withTakenUp } from '@/lib/dossier/put-away';
import { putAwayItem } from '@/lib/dossier/stored';
import { FailureError, ignoreFailure } from '@/lib/failure/failure';
import { filesOfForm, type SavedForm } from '@/lib/form/saved-form';
import { savedForms } from '@/lib/form/stored';
import { importedFilesItem } from '@/lib/import/stored';
import type { MessageResult } from '@/lib/messages/message-table';
import {
  canReopen,
  filesOfItem,
  formOf,
  hasArrived,
  isEarlyRenewal,
  newItem,
  targetOf,
  type Work,
} from '@/lib/outbox/item';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { advance } from '@/lib/outbox/transitions';
import type { Owner } from '@/lib/session/session';
import { textsItem } from '@/lib/settings/texts-item';
import { releaseFiles } from '@/lib/tidying/release-files';
import { drainOutbox } from './drain';
import { renewalDated } from './holds';
import { oneChangeAtATime, readItems, record } from './items';
import { abortUploadOf } from './send';

export async function queueWork(owner: Owner, id: string, work: Work): Promise<MessageResult<'queueWork'>> {
  const answer = await oneChangeAtATime(() => addToOutbox(owner, id, work));
  if (answer === 'queued') drainOutbox();
  return answer;
}

/** To be called within `oneChangeAtATime`. */
export async function addToOutbox(owner: Owner, id: string, work: Work): Promise<MessageResult<'queueWork'>> {
  if (owner.shared && isEarlyRenewal(work))
    throw new FailureError({ kind: 'refused', message: (await textsItem.read()).outbox.hold.notOnShared });
  const [items, delivered] = await Promise.all([readItems(owner), deliveredItem(owner).read()]);
  if ([...items, ...delivered].some((other) => other.id === id)) return 'same-form';
  const target = targetOf(work);
  if (target && items.some((other) => !hasArrived(other) && targetOf(other.work) === target)) return 'same-document';

  // Last in line, even if the clock has been put back.
  const queuedAt = Math.max(Date.now(), ...items.map((other) => other.queuedAt + 1));
  const item = { ...newItem(id, work, Date.now()), queuedAt };
  await outbox(owner)
    .entry(id)
    .write(isEarlyRenewal(work) ? advance(item, await renewalDated(owner, item), Date.now()) : item);
  // It is on its way, so the user must not be told that saving failed.
  await savedForms(owner).entry(id).remove().catch(ignoreFailure);
  if (target)
    await putAwayItem(owner)
      .update((putAway) => withTakenUp(putAway, target))
      .catch(ignoreFailure);
  return 'queued';
}

export async function retryWork(owner: Owner, id: string): Promise<void> {
  const item = await outbox(owner).entry(id).read();
  if (item) await record(owner, item, { type: 'user-retried' });
  drainOutbox();
}

/** Turns an item back into its form. Null if it has moved on meanwhile. */
export function reopenWork(owner: Owner, id: string): Promise<SavedForm | null> {
  return oneChangeAtATime(async () => {
    const entry = outbox(owner).entry(id);
    const item = await entry.read();
    const queued = item && canReopen(item) && formOf(item);
    if (!queued) return null;
    // The page stores the change that brings this on at once, and may have got there first.
    const form = await savedForms(owner)
      .entry(id)
      .update((changed) => ({ ...(changed ?? queued), refusal: queued.refusal, savedAt: Date.now() }));
    await entry.remove();
    await releaseFiles(owner, filesOfForm(queued));
    return form;
  });
}

export async function discardWork(owner: Owner, id: string): Promise<void> {
  const item = await oneChangeAtATime(() => outbox(owner).entry(id).replace(null));
  abortUploadOf(id);
  await discardForm(owner, id);
  if (item) await releaseFiles(owner, filesOfItem(item));
  if (item?.baseline === null) await allowImportAgain(owner, id);
  drainOutbox();
}

export async function discardForm(owner: Owner, id: string): Promise<void> {
  const form = await savedForms(owner).entry(id).replace(null);
  if (!form) return;
  await releaseFiles(owner, filesOfForm(form));
  await allowImportAgain(owner, id);
}

/** Work that never reached the server must not make its files count as sent. */
async function allowImportAgain(owner: Owner, id: string): Promise<void> {
  await importedFilesItem(owner).update((files) =>
    files.some((file) => file.id === id) ? files.filter((file) => file.id !== id) : files,
  );
}
