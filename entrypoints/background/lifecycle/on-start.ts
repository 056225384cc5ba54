import * as z from 'zod/mini';
import { removeUnreadableFiles } from '@/lib/files/file-store';
import { withStorageLock } from '@/lib/storage/locks';
import { transientItem } from '@/lib/storage/places';
import { removeStrayFiles } from '@/lib/tidying/release-files';
import { resumeKeeping } from '../offline/keep-offline';
import { drainOutbox } from '../outbox/drain';
import { finishImporting } from '../outbox/imported';
import { paintBadge } from '../reminders/badge';
import { signOutIfIdle } from '../session/shared-computer';
import { currentOwner } from '../session/signed-in';
import { ensureAlarms } from './alarms';

/** Gone after a browser restart or an update, unlike after a mere restart of the worker. */
const tidiedItem = transientItem('files:tidied', z.boolean());

/** The worker remembers nothing, so every start picks up from what is stored. */
export async function onStart(): Promise<void> {
  drainOutbox();
  await Promise.all([paintBadge(), ensureAlarms(), signOutIfIdle()]);
  const owner = await currentOwner();
  if (!(await tidiedItem.read())) {
    await withStorageLock(removeUnreadableFiles);
    if (owner) await removeStrayFiles(owner);
    await tidiedItem.write(true);
  }
  if (owner) await Promise.all([finishImporting(owner), resumeKeeping(owner)]);
}
