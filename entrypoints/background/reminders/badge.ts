import { browser } from 'wxt/browser';
import { localDate } from '@/lib/dates/calendar-date';
import { type BadgeState, badgeFor } from '@/lib/documents/badge';
import { countsOf, standingsOf } from '@/lib/documents/standing';
import { snapshotItem } from '@/lib/documents/stored';
import { dossierOf, NOTHING_ON_DEVICE } from '@/lib/dossier/dossier';
import { describeNeeds, needsOf } from '@/lib/dossier/needs-you';
import { putAwayItem } from '@/lib/dossier/stored';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { textsItem } from '@/lib/settings/stored';
import { type Watch, watchAll } from '@/lib/storage/areas';
import { withLock } from '@/lib/storage/locks';
import type { Texts } from '@/lib/texts/catalogue';
import { currentOwner } from '../session/signed-in';

async function badgeState(t: Texts): Promise<BadgeState> {
  const owner = await currentOwner();
  if (!owner) return (await sessionEndItem.read()) ? 'session-expired' : 'signed-out';
  const [snapshot, entries, putAway] = await Promise.all([
    snapshotItem(owner).read(),
    outbox(owner).read(),
    putAwayItem(owner).read(),
  ]);
  const today = localDate(Date.now());
  // Forms and kept files have no say in what needs the user.
  const onDevice = { ...NOTHING_ON_DEVICE, items: readableEntries(entries), putAway };
  const documents = snapshot
    ? standingsOf(snapshot, today).map((document) => dossierOf(document, onDevice, today))
    : [];
  return { counts: snapshot && countsOf(snapshot, today), needs: describeNeeds(needsOf(documents, entries), t) };
}

/** One painter at a time, so that an older state never lands last. */
export async function paintBadge(): Promise<void> {
  await withLock('badge', async () => {
    const t = await textsItem.read();
    const { text, color, textColor, title } = badgeFor(await badgeState(t), t);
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
  outbox.watchAnyone,
  putAwayItem.watchAnyone,
  textsItem.watch,
);
