import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { appUrl, openPanel } from '@/lib/platform/platform';
import { sessionItem } from '@/lib/session/stored';
import { settle } from '../harness/clock';
import { badgeText, signIn, startWorker } from '../harness/worker';

const { action, commands, sidePanel, storage, tabs, windows } = fakeBrowser;
const { managed } = storage;
const OTHER_TAB = { id: 1 };
const appTab = (id) => ({ id, url: appUrl('/readiness') });

beforeEach(async () => {
  Object.assign(fakeBrowser, { commands: undefined, sidePanel: undefined, windows: undefined });
  storage.managed = undefined;
  vi.spyOn(tabs, 'query').mockResolvedValue([OTHER_TAB]);
  vi.spyOn(tabs, 'create').mockResolvedValue({});
  vi.spyOn(tabs, 'update').mockResolvedValue({});
  vi.spyOn(action, 'setPopup').mockResolvedValue();
  vi.spyOn(action.onClicked, 'addListener').mockReturnValue();
  await startWorker();
});

afterEach(() => {
  Object.assign(fakeBrowser, { commands, sidePanel, windows });
  storage.managed = managed;
});

test('with no panel, windows, shortcuts or policy, the toolbar item shows the app in one tab', async () => {
  await signIn();
  expect(await badgeText()).not.toBe('');
  expect(action.setPopup).toHaveBeenCalledWith({ popup: '' });
  const [[click]] = action.onClicked.addListener.mock.calls;
  click();
  await settle();
  tabs.query.mockResolvedValue([OTHER_TAB, appTab(2)]);
  click();
  await settle();
  expect(tabs.create.mock.calls).toEqual([[{ url: appUrl() }]]);
  expect(tabs.update.mock.calls).toEqual([[2, { active: true }]]);
  expect(await openPanel(vi.fn())).toBe(false);
});

test.each([
  ["the app's last tab", true, [OTHER_TAB, appTab(2)], false],
  ['one of two tabs of the app', true, [appTab(2), appTab(3)], true],
  ['another tab', true, [appTab(3)], true],
  ["the app's last tab", false, [appTab(2)], true],
])('closing %s, with shared %s', async (_closed, shared, listed, staysSignedIn) => {
  await signIn({ shared });
  tabs.query.mockResolvedValue(listed);
  await tabs.onRemoved.trigger(2, {});
  await settle();
  expect((await sessionItem.read()) !== null).toBe(staysSignedIn);
});
