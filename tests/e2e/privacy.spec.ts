import type { Page } from '@playwright/test';
import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { CrewApi } from '../server/crew-api';
import { expectAccessibleAndFitting } from '../steps/accessibility';
import { toast } from '../steps/controls';
import { expectCounts, refresh, unsent } from '../steps/dashboard';
import { ECDIS, STORE, submitForReview } from '../steps/form';
import { chooseLogOut, requestCodeButton } from '../steps/sign-in';
import type { Extension } from './harness/browser/extension';
import { expect, test } from './harness/fixtures';
import type { FaultProxy } from './harness/proxy/fault-proxy';
import { dropRequest } from './harness/proxy/faults';
import { enter, openFormOf, scanned } from './steps/outbox';
import { signedInPanel, signedInTab, signIn, tokenSentTo } from './steps/session';

const LIST = 'GET /api/cdss/get-document-list';
const SCAN = scanned(ECDIS.document, ECDIS.number);
const PERSONAL = /Budi|auth:token|Passport|ECDIS/;

async function copiesIn(api: CrewApi) {
  return (await api.list()).dataTableData.filter((row) => row.latest_document.number === ECDIS.number).length;
}

/** Resolves with the fault that keeps the document waiting. */
async function queueDocument(page: Page, proxy: FaultProxy) {
  await openFormOf(page, SCAN);
  const outage = proxy.always(LIST, dropRequest());
  await submitForReview(page);
  await expect(unsent(page)).toContainText('Waiting');
  return outage;
}

function stored(extension: Extension) {
  return extension.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('files'));
    return {
      text: JSON.stringify([await chrome.storage.local.get(), await chrome.storage.session.get()]),
      files: await result(database.transaction('files').objectStore('files').count()),
    };
  });
}

async function expectNothingLeft(extension: Extension) {
  expect(await stored(extension)).toEqual({ text: expect.not.stringMatching(PERSONAL), files: 0 });
}

async function changeEndpoint(options: Page, { endpoint }: FaultProxy) {
  await options.getByRole('textbox', { name: 'API Endpoint URL' }).fill(endpoint);
  await options.getByRole('button', { name: 'Save Endpoint' }).click();
  await options.getByRole('button', { name: 'Sign out and change' }).click();
  await expect(options.getByRole('status')).toContainText(endpoint);
}

test('work that a 401 left waiting is hidden from the next person, and sent once when its owner returns', async ({
  extension,
  server,
  faultProxy,
}) => {
  const panel = await signedInPanel(extension, server);
  const outage = await queueDocument(panel, faultProxy);
  const list = faultProxy.hold(LIST, 'before forwarding');
  outage.remove();
  await refresh(panel);
  await list.reached;
  await new CrewApi(server, tokenSentTo(faultProxy)).post('/auth/logout');
  list.release();
  await expect(toast(panel, 'Session expired. Please log in again.')).toBeVisible();

  await signIn(panel, server, CREW_WITHOUT_DOCUMENTS);
  await expectCounts(panel, [0, 0, 0, 0]);
  await expect(unsent(panel)).toBeHidden();
  const popup = await extension.openPopup();
  await expectCounts(popup, [0, 0, 0, 0]);
  await expect(popup.locator('body')).not.toContainText(PERSONAL);
  await popup.close();
  await chooseLogOut(panel);
  await expect(requestCodeButton(panel)).toBeVisible();
  expect(faultProxy.requests(STORE)).toEqual([]);

  await signIn(panel, server);
  await expect.poll(() => faultProxy.requests(STORE)).toMatchObject([{ status: 200 }]);
  await expect(unsent(panel)).toBeHidden();
  expect(await copiesIn(await server.signIn())).toBe(1);
  expect(await copiesIn(await server.signIn(CREW_WITHOUT_DOCUMENTS))).toBe(0);
});

test('logging out with no link warns of unsent work, and then removes it with everything else', async ({
  extension,
  server,
  faultProxy,
}) => {
  const page = await signedInTab(extension, server, { size: { width: 360, height: 665 } });
  await queueDocument(page, faultProxy);
  await enter(page, SCAN);
  faultProxy.goDown();

  await chooseLogOut(page);
  const warning = page.getByRole('dialog', { name: 'Log out and lose unsent work?' });
  await expect(warning.getByRole('listitem')).toHaveText(['1 unsent document', '1 unfinished form']);
  await expectAccessibleAndFitting(page);
  await warning.getByRole('button', { name: 'Cancel' }).click();
  await expect(warning).toBeHidden();
  expect(await stored(extension)).toEqual({ text: expect.stringContaining(ECDIS.number), files: 2 });

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByRole('complementary')).toBeVisible();
  await chooseLogOut(page);
  await expectAccessibleAndFitting(page);
  await warning.getByRole('button', { name: 'Log out anyway' }).click();
  await expect(toast(page, 'Logged out from this device')).toBeVisible();
  await expectNothingLeft(extension);
});

test('an answer that comes after a log out writes nothing back', async ({ extension, server, faultProxy }) => {
  const panel = await signedInPanel(extension, server);
  await openFormOf(panel, SCAN);
  const upload = faultProxy.hold(STORE, 'after forwarding');
  await submitForReview(panel);
  await upload.reached;

  const tab = await extension.openTab();
  const list = faultProxy.hold(LIST, 'after forwarding');
  await refresh(tab);
  await list.reached;
  await chooseLogOut(tab);
  await tab.getByRole('button', { name: 'Log out anyway' }).click();
  await expect(toast(tab, 'Logged out successfully')).toBeVisible();
  upload.release();
  list.release();

  await signIn(tab, server, CREW_WITHOUT_DOCUMENTS);
  await expectCounts(panel, [0, 0, 0, 0]);
  await expect(unsent(panel)).toBeHidden();
  const { text, files } = await stored(extension);
  expect(text).not.toMatch(new RegExp(`Budi|${ECDIS.number}|:outbox:|:form:`));
  expect(files).toBe(0);
  expect(await copiesIn(await server.signIn())).toBe(1);
});

test('a changed endpoint never gets the work under way, which is sent on return', async ({
  extension,
  server,
  faultProxy,
  startProxy,
}) => {
  const other = await startProxy();
  const panel = await signedInPanel(extension, server);
  await openFormOf(panel, SCAN);
  const list = faultProxy.hold(LIST, 'after forwarding');
  await submitForReview(panel);
  await list.reached;

  const options = await extension.openOptions();
  await changeEndpoint(options, other);
  list.release();
  await expect(requestCodeButton(panel)).toBeVisible();
  expect((await stored(extension)).text).not.toMatch(/Budi|auth:token|Passport/);
  await signIn(panel, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  await expect(unsent(panel)).toBeHidden();

  await changeEndpoint(options, faultProxy);
  await signIn(panel, server);
  await expect.poll(() => faultProxy.requests(STORE)).toMatchObject([{ status: 200 }]);
  expect(other.requests(STORE)).toEqual([]);
  expect(await copiesIn(await server.signIn())).toBe(1);
});

test('the built extension starts from deny-all, and asks for no more than it needs', async ({ extension }) => {
  const manifest = await extension.evaluate(() => JSON.parse(JSON.stringify(chrome.runtime.getManifest())));
  expect(manifest.content_security_policy.extension_pages).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
  expect(manifest.permissions).toEqual(['storage', 'unlimitedStorage', 'alarms', 'sidePanel']);
  for (const opening of ['content_scripts', 'externally_connectable', 'web_accessible_resources']) {
    expect(manifest).not.toHaveProperty(opening);
  }
});
