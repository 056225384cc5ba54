// What is fetched when. The link is slow and metered, so nothing is fetched without one of these reasons.
import { isOlderThan, MINUTE } from '@/lib/dates/durations';
import { ignoreFailure } from '@/lib/failure';
import { OPTION_LISTS } from '@/lib/options';
import type { Owner } from '@/lib/session';
import { snapshotItem, syncFailureItem } from '@/lib/storage/document-items';
import { optionItems } from '@/lib/storage/option-items';
import { syncDocuments } from './documents';
import { findVersionsInForce } from './histories';
import { syncOptions } from './options';

const SNAPSHOT_LIFETIME = 15 * MINUTE;

/** Documents come first: the option lists can use up a minute's calls. */
export async function syncAfterSignIn(owner: Owner): Promise<void> {
  await syncDocuments(owner).catch(ignoreFailure);
  await findVersionsInForce(owner);
  for (const list of OPTION_LISTS) await syncOptions(owner, list).catch(ignoreFailure);
}

export async function syncDocumentsIfOld(owner: Owner): Promise<void> {
  const [snapshot, failure] = await Promise.all([snapshotItem(owner).read(), syncFailureItem(owner).read()]);
  if (!snapshot || failure || isOlderThan(snapshot.fetchedAt, SNAPSHOT_LIFETIME, Date.now()))
    await syncDocuments(owner);
  else await findVersionsInForce(owner);
}

/** Carries on with whatever a `Retry-After` cut short. */
export async function resumeSync(owner: Owner): Promise<void> {
  if (await syncFailureItem(owner).read()) await syncDocuments(owner).catch(ignoreFailure);
  await findVersionsInForce(owner);
  for (const list of OPTION_LISTS) {
    const { complete, arriving } = await optionItems[list](owner).read();
    if (arriving || !complete) await syncOptions(owner, list).catch(ignoreFailure);
  }
}
