// The extension APIs. It is imported before any of the product, whose `browser` is whatever `chrome` is at that moment.
import { vi } from 'vitest';
import { nextTurn, tracked } from './activity';
import { fakeEvent } from './fake-event';
import { emptyStorage, fakeStorage } from './fake-storage';

const ID = 'extension-under-test';
const WINDOW = { id: 1, type: 'normal' };

const asJson = (value) => JSON.parse(JSON.stringify(value));
const getURL = (path) => `chrome-extension://${ID}/${path.replace(/^\//, '')}`;
const alarms = new Map();
const mocks = [];

/** A test can see its calls, and give it another answer: `fakeBrowser.permissions.request.mockResolvedValue(false)`. */
function answering(answer?) {
  const mock = vi.fn(async () => answer);
  mocks.push(mock);
  return mock;
}

export const fakeBrowser = {
  storage: fakeStorage,
  runtime: {
    id: ID,
    getURL,
    getManifest: () => ({ version: '1.0.0' }),
    getContexts: answering([]),
    getPlatformInfo: answering({}),
    reload: answering(),
    sendMessage: (message, respond) =>
      tracked(async () => {
        const sent = asJson(message);
        await nextTurn();
        const sender = { id: ID, url: getURL('sidepanel.html') };
        respond(asJson(await new Promise((answer) => fakeBrowser.runtime.onMessage.trigger(sent, sender, answer))));
      }),
    onMessage: fakeEvent(),
    onInstalled: fakeEvent(),
    onStartup: fakeEvent(),
    onUpdateAvailable: fakeEvent(),
  },
  /** None rings by itself: see `ringAlarm`. */
  alarms: {
    async create(name, { when, delayInMinutes, periodInMinutes }) {
      const scheduledTime = when ?? Date.now() + (delayInMinutes ?? periodInMinutes) * 60_000;
      alarms.set(name, { name, scheduledTime, periodInMinutes });
    },
    get: async (name) => alarms.get(name),
    clear: async (name) => alarms.delete(name),
    onAlarm: fakeEvent(),
  },
  action: {
    setBadgeText: answering(),
    setBadgeTextColor: answering(),
    setBadgeBackgroundColor: answering(),
    setTitle: answering(),
  },
  permissions: { contains: answering(true), request: answering(true), onAdded: fakeEvent() },
  notifications: { create: answering(), clear: answering(), getAll: answering({}), onClicked: fakeEvent() },
  commands: { onCommand: fakeEvent() },
  sidePanel: { open: answering() },
  tabs: { create: answering({ id: 2 }), getCurrent: answering() },
  windows: {
    WINDOW_ID_CURRENT: -2,
    getCurrent: answering(WINDOW),
    getAll: answering([WINDOW]),
    create: answering(WINDOW),
    update: answering(WINDOW),
    onRemoved: fakeEvent(),
  },
};

Object.assign(globalThis, { chrome: fakeBrowser });

/** Leaves a profile in which the extension has never run. */
export async function resetBrowser() {
  emptyStorage();
  alarms.clear();
  for (const { name } of await cookieStore.getAll()) await cookieStore.delete(name);
  for (const mock of mocks) mock.mockReset();
  for (const { name } of await indexedDB.databases()) await emptyDatabase(name);
}

// Deleting it would wait for ever for the connection that the product keeps open.
async function emptyDatabase(name: string) {
  const opening = indexedDB.open(name);
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const stores = [...opening.result.objectStoreNames];
  const transaction = opening.result.transaction(stores, 'readwrite');
  for (const store of stores) transaction.objectStore(store).clear();
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  opening.result.close();
}
