import { browser } from 'wxt/browser';
import { localDate } from '@/lib/dates/calendar-date';
import { logFailure } from '@/lib/diagnostics/note-failure';
import { type BadgeState, badgeFor } from '@/lib/documents/badge';
import { glanceOf } from '@/lib/glance/glance';
import { storeGlance } from '@/lib/glance/stored';
import { duringSession } from '@/lib/session/during-session';
import { sessionEndItem } from '@/lib/session/stored';
import { textsItem } from '@/lib/settings/texts-item';
import { withLock, withStorageLock } from '@/lib/storage/locks';
import { newerDataSeen } from '@/lib/storage/stored-item';
import type { Texts } from '@/lib/texts/catalogue';
import { idleDeadline } from '../session/shared-computer';
import { currentOwner } from '../session/signed-in';
import { readOverview } from './overview';

async function setBadge(state: BadgeState, t: Texts): Promise<void> {
  const { text, color, textColor, title } = badgeFor(state, t);
  await Promise.all([
    browser.action.setBadgeBackgroundColor({ color }),
    browser.action.setBadgeTextColor({ color: textColor }),
    browser.action.setTitle({ title }),
    browser.action.setBadgeText({ text }),
  ]);
}

async function paint(): Promise<void> {
  const [t, owner] = await Promise.all([textsItem.read(), currentOwner()]);
  if (!owner) {
    const ended = await sessionEndItem.read();
    // Whoever changed the endpoint has agreed to the sign-out.
    return setBadge(ended && ended !== 'endpoint-changed' ? 'session-expired' : 'signed-out', t);
  }

  const now = Date.now();
  const overview = await readOverview(owner, localDate(now));
  const { counts, rows } = overview;
  await setBadge({ counts, toDo: rows.filter(({ group }) => group === 'toDo').length }, t);

  // The notice of newer data stands above everything, and would move all that was drawn.
  const [until, hasNotice] = await Promise.all([idleDeadline(), newerDataSeen.read()]);
  const glance = counts && !hasNotice ? glanceOf({ ...overview, counts, until }, now, t) : null;
  await duringSession(owner.sessionId, (lock) => storeGlance(lock, glance)).catch(logFailure);
}

/** The last one may no longer be true, and the app opens without it. */
async function dropGlance(error: unknown): Promise<never> {
  await withStorageLock((lock) => storeGlance(lock, null));
  throw error;
}

let waiting: Promise<void> | null = null;

/**
 * Paints the badge, and stores the glance beside it. One painter at a time, so that an older state never lands last.
 * Callers join one that has not started yet, since a sync changes several items at once. It never rejects.
 */
export function paintBadge(): Promise<void> {
  waiting ??= withLock('badge', () => {
    waiting = null;
    return paint().catch(dropGlance);
  }).catch(logFailure);
  return waiting;
}
