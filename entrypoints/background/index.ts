import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { ignoreFailure } from '@/lib/failure';
import { ensureAlarms } from './alarms';
import { affectsBadge, paintBadge } from './badge';
import { onAlarm } from './on-alarm';
import { serveMessages } from './serve-messages';

export default defineBackground(() => {
  serveMessages();
  browser.alarms.onAlarm.addListener(({ name }) => void onAlarm(name).catch(ignoreFailure));
  browser.storage.onChanged.addListener((changes) => {
    if (Object.keys(changes).some(affectsBadge)) void paintBadge();
  });
  browser.commands.onCommand.addListener((_openPanel, tab) => {
    if (tab) void browser.sidePanel.open({ windowId: tab.windowId });
  });
  // Listening is what starts the worker with the browser, which has forgotten the badge by then.
  browser.runtime.onStartup.addListener(() => void paintBadge());

  void paintBadge();
  void ensureAlarms();
});
