import { browser } from 'wxt/browser';
import { localDate } from '@/lib/dates/calendar-date';
import { type BadgeState, badgeFor } from '@/lib/documents/badge';
import { countsOf } from '@/lib/documents/standing';
import { snapshotItem } from '@/lib/documents/stored';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { textsItem } from '@/lib/settings/stored';
import { type Watch, watchAll } from '@/lib/storage/areas';
import { withLock } from '@/lib/storage/locks';
import { currentOwner } from '../session/signed-in';

async function badgeState(): Promise<BadgeState> {
  const owner = await currentOwner();
  if (!owner) return (await sessionEndItem.read()) ? 'session-expired' : 'signed-out';
  const snapshot = await snapshotItem(owner).read();
  return snapshot ? countsOf(snapshot, localDate(Date.now())) : 'not-loaded';
}

/** One painter at a time, so that an older state never lands last. */
export async function paintBadge(): Promise<void> {
  await withLock('badge', async () => {
    const { text, color, textColor, title } = badgeFor(await badgeState(), await textsItem.read());
    await Promise.all([
      browser.action.setBadgeBackgroundColor({ color }),
      browser.action.setBadgeTextColor({ color: textColor }),
      browser.action.setTitle({ title }),
      browser.action.setBadgeText({ text }),
    ]);
  });
}

/** Everything stored that the badge is drawn from. */
export const watchBadgeSources: Watch = watchAll(
  sessionItem.watch,
  sessionEndItem.watch,
  snapshotItem.watchAnyone,
  textsItem.watch,
);
