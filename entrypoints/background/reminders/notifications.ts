import { browser } from 'wxt/browser';
import { localDate } from '@/lib/dates/calendar-date';
import { SECOND } from '@/lib/dates/durations';
import { standingsOf } from '@/lib/documents/standing';
import { snapshotItem } from '@/lib/documents/stored';
import { mostUrgentFirst } from '@/lib/documents/urgency';
import { outbox } from '@/lib/outbox/stored';
import { appUrl, openInFront } from '@/lib/platform/platform';
import { describeReminders } from '@/lib/reminders/describe-reminders';
import { dueReminders, type Reminder, wantsReminders } from '@/lib/reminders/due-reminders';
import { reminderChoicesItem, reminderLogItem } from '@/lib/reminders/stored';
import { duringSession } from '@/lib/session/during-session';
import { sessionItem } from '@/lib/session/stored';
import { policyItem } from '@/lib/settings/policy-item';
import { textsItem } from '@/lib/settings/texts-item';
import { type Watch, watchAll } from '@/lib/storage/areas';
import { ALARMS } from '../lifecycle/alarms';
import { readItems } from '../outbox/items';
import { currentOwner } from '../session/signed-in';

/** Changes that come together make one notification, and a refusal that the form shows at once makes none. */
const GATHERING_TIME = 3 * SECOND;

const isAllowed = (): Promise<boolean> => browser.permissions.contains({ permissions: ['notifications'] });

/** Everything stored that can make a reminder due. */
export const watchReminderSources: Watch = watchAll(
  sessionItem.watch,
  policyItem.watch,
  snapshotItem.watchAnyone,
  reminderChoicesItem.watchAnyone,
  outbox.watchAnyone,
);

export async function remindSoon(): Promise<void> {
  if (!(await isAllowed())) return;
  const owner = await currentOwner();
  if (!owner) {
    // They name documents, and the next person could read them.
    for (const id of Object.keys(await browser.notifications.getAll())) await browser.notifications.clear(id);
  } else if (wantsReminders(await reminderChoicesItem(owner).read(), await policyItem.read())) {
    await browser.alarms.create(ALARMS.remind, { when: Date.now() + GATHERING_TIME });
  }
}

export async function remind(): Promise<void> {
  const owner = await currentOwner();
  if (!owner || !(await isAllowed())) return;
  const [choices, policy, snapshot, items, texts] = await Promise.all([
    reminderChoicesItem(owner).read(),
    policyItem.read(),
    snapshotItem(owner).read(),
    readItems(owner),
    textsItem.read(),
  ]);
  if (!wantsReminders(choices, policy)) return;
  const documents = snapshot ? mostUrgentFirst(standingsOf(snapshot, localDate(Date.now()))) : [];

  // Logged before it is shown, so that a worker stopped in between cannot repeat it.
  let due: Reminder[] = [];
  await reminderLogItem(owner).update((before) => {
    const { reminders, log } = dueReminders(documents, items, choices, before);
    due = reminders;
    return log;
  });
  if (due.length === 0) return;
  const { title, message, route } = describeReminders(due, owner, texts);
  // The id carries the route, because the worker will have been stopped by the time of the click.
  const id = `${crypto.randomUUID()}#${route}`;
  const iconUrl = browser.runtime.getURL('/icon/128.png');
  // Shown after a log out has cleared the others, it would stay for the next person to read.
  await duringSession(owner.sessionId, () =>
    browser.notifications.create(id, { type: 'basic', iconUrl, title, message }),
  );
}

export async function openReminder(id: string): Promise<void> {
  await openInFront(appUrl(id.slice(id.indexOf('#') + 1)));
  await browser.notifications.clear(id);
}
