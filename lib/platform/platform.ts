// All that differs between Chromium, Firefox and Firefox for Android. It asks what a browser has, never which it is.
import { browser } from 'wxt/browser';

interface OptionalApis extends Partial<Pick<typeof browser, 'sidePanel' | 'windows' | 'commands'>> {
  sidebarAction?: { open(): Promise<void> };
  storage: Partial<typeof browser.storage>;
}

const optional: OptionalApis = browser;

export const appUrl = (route = '/'): string => browser.runtime.getURL(`/sidepanel.html#${route}`);

/** A phone has tabs, but no windows. */
export const hasWindows = (): boolean => optional.windows !== undefined;

export const currentWindowId = async (): Promise<number | undefined> => (await optional.windows?.getCurrent())?.id;

/**
 * Must be called in a click handler before any `await`. `prepare` leaves word for the panel of that window.
 * Resolves with false if there is no panel to open.
 */
export async function openPanel(prepare: (windowId: number) => Promise<void>): Promise<boolean> {
  // Firefox opens its sidebar only during the click itself, so not for one that the first frame has passed on.
  const opening = optional.sidebarAction?.open().then(
    () => true,
    () => false,
  );
  const windowId = await currentWindowId();
  if (windowId === undefined || !(optional.sidePanel || (await opening))) return false;
  // Chromium's panel takes the focus, which ends the popup and any write under way.
  await prepare(windowId);
  await optional.sidePanel?.open({ windowId });
  return true;
}

/** Firefox handles the shortcut by itself. With no panel, the toolbar item skips the popup and shows the app. */
export async function serveToolbarAndShortcut(): Promise<void> {
  optional.commands?.onCommand.addListener((_openPanel, tab) => {
    if (tab) void optional.sidePanel?.open({ windowId: tab.windowId });
  });
  if (optional.sidePanel || optional.sidebarAction) return;
  browser.action.onClicked.addListener(() => void showAppTab());
  await browser.action.setPopup({ popup: '' });
}

async function appTabIds(): Promise<number[]> {
  const page = browser.runtime.getURL('/sidepanel.html');
  return (await browser.tabs.query({})).flatMap(({ id, url }) => (id !== undefined && url?.startsWith(page) ? id : []));
}

async function showAppTab(): Promise<void> {
  const [id] = await appTabIds();
  await (id === undefined ? openInFront(appUrl()) : browser.tabs.update(id, { active: true }));
}

/** Opens a tab where the user will see it, even if the browser is behind other programs or has no window open. */
export async function openInFront(url: string): Promise<void> {
  const { windows } = optional;
  if (!windows) return void (await browser.tabs.create({ url }));
  const [window] = await windows.getAll({ windowTypes: ['normal'] });
  if (window?.id === undefined) return void (await windows.create({ url }));
  await Promise.all([browser.tabs.create({ url, windowId: window.id }), windows.update(window.id, { focused: true })]);
}

export async function openFullScreen(url: string): Promise<void> {
  await (optional.windows?.create({ url, type: 'popup', state: 'fullscreen' }) ?? browser.tabs.create({ url }));
}

/** Calls back when the last window has closed. Where there are no windows, the app's last tab stands for it. */
export function onLastWindowClosed(listener: () => void): void {
  const { windows } = optional;
  if (windows) {
    windows.onRemoved.addListener(async () => {
      if ((await windows.getAll()).length === 0) listener();
    });
  } else {
    browser.tabs.onRemoved.addListener(async (closed) => {
      // Firefox still lists the tab that is closing.
      if ((await appTabIds()).every((id) => id === closed)) listener();
    });
  }
}

/** What the admin has set. Any other failure is passed on, since it must not read as a policy that was withdrawn. */
export async function readManagedStorage(): Promise<Record<string, unknown>> {
  try {
    return (await optional.storage.managed?.get()) ?? {};
  } catch (error) {
    // Firefox's way of saying that there is no policy.
    if (String(error).includes('Managed storage manifest not found')) return {};
    throw error;
  }
}
