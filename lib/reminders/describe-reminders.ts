import { ROUTES } from '../navigation/routes';
import type { Texts } from '../texts/catalogue';
import type { Reminder } from './due-reminders';

const MOST_LINES = 3;

function sentence(reminder: Reminder, named: boolean, t: Texts): string {
  const words = t.reminders.notification;
  if (reminder.kind === 'attention') return words.attention;
  const name = (named && reminder.document.name) || words.unnamed;
  return reminder.kind === 'expiry' ? words.expiry(name, reminder.daysLeft) : words[reminder.kind](name);
}

/** One notification, however many reminders. It has no document number, and on a shared computer no name. */
export function describeReminders(
  reminders: Reminder[],
  { shared }: { shared: boolean },
  t: Texts,
): { title: string; message: string; route: string } {
  const words = t.reminders.notification;
  const [only] = reminders.length === 1 ? reminders : [];
  const lines = reminders.slice(0, MOST_LINES).map((reminder) => sentence(reminder, !shared, t));
  if (reminders.length > MOST_LINES) lines.push(words.more(reminders.length - MOST_LINES));
  return {
    title: only ? t.app.name : words.summary(reminders.length),
    message: lines.join('\n'),
    route: only && only.kind !== 'attention' ? ROUTES.document(only.document.id) : ROUTES.home,
  };
}
