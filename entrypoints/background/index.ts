import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { logFailure } from '@/lib/diagnostics/note-failure';
import { onLastWindowClosed, serveToolbarAndShortcut } from '@/lib/platform/platform';
import { renewalWindowItem } from '@/lib/settings/stored';
import { watchManagedStorage, watchPresence } from '@/lib/storage/areas';
import { watchOverview } from './badge/overview';
import { paintBadge } from './badge/paint-badge';
import { independently } from './lifecycle/independently';
import { onAlarm } from './lifecycle/on-alarm';
import { onStart } from './lifecycle/on-start';
import { holdUpdateWhileNeeded, isTypedByUser, updateWhenSafe } from './lifecycle/update';
import { welcome } from './lifecycle/welcome';
import { serveMessages } from './messages/serve';
import { drainOutbox } from './outbox/drain';
import { openReminder, remindSoon, watchReminderSources } from './reminders/notifications';
import { applyPolicy } from './session/policy';
import { leaveSharedComputer } from './session/shared-computer';

export default defineBackground(() => {
  serveMessages();
  browser.alarms.onAlarm.addListener(({ name }) => void onAlarm(name).catch(logFailure));
  watchManagedStorage(() => void applyPolicy().catch(logFailure));
  watchOverview(() => void paintBadge());
  watchReminderSources(() => void remindSoon().catch(logFailure));
  watchPresence(isTypedByUser)(() => void holdUpdateWhileNeeded().catch(logFailure));
  renewalWindowItem.watch(drainOutbox);
  // The notifications API appears only once its permission has been granted.
  const onReminderClick = (id: string): void => void openReminder(id).catch(logFailure);
  const listenForClicks = (): void => browser.notifications?.onClicked.addListener(onReminderClick);
  listenForClicks();
  browser.permissions.onAdded.addListener(listenForClicks);
  serveToolbarAndShortcut().catch(logFailure);
  onLastWindowClosed(() => void leaveSharedComputer().catch(logFailure));
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void welcome().catch(logFailure);
  });
  browser.runtime.onUpdateAvailable.addListener(() => void updateWhenSafe().catch(logFailure));
  // Listening is what starts the worker with the browser, which has forgotten the badge by then.
  browser.runtime.onStartup.addListener(() => void independently(paintBadge(), remindSoon()));

  void applyPolicy().catch(logFailure);
  void onStart().catch(logFailure);
});
