import assert from 'node:assert';
import { expect, type Page } from '@playwright/test';
import type { Extension } from '../harness/browser/extension';
import type { FaultProxy } from '../harness/proxy/fault-proxy';
import { CREW_WITH_DOCUMENTS, type CrewMember } from '../harness/server/crew';
import type { LocalServer } from '../harness/server/local-server';

export async function requestCode(page: Page, crew = CREW_WITH_DOCUMENTS) {
  await page.getByRole('textbox', { name: 'Personnel ID' }).fill(crew.nip);
  await page.getByRole('textbox', { name: 'NIK' }).fill(crew.nik);
  await page.getByRole('button', { name: 'Request OTP' }).click();
}

export async function typeCode(page: Page, code: string) {
  await page.getByLabel('Digit 1').and(page.locator(':focus')).waitFor();
  await page.keyboard.type(code);
}

/** Ends once the signed-in layout shows. */
export async function signIn(page: Page, server: LocalServer, crew = CREW_WITH_DOCUMENTS) {
  await requestCode(page, crew);
  await typeCode(page, await server.nextCode(crew));
  await layoutShows(page);
}

async function layoutShows(page: Page) {
  await page.getByRole('button', { name: 'Toggle sidebar' }).waitFor();
  return page;
}

/** Stores what an accepted code leaves. The next page to open has the worker fetch the rest, as after `signIn`. */
async function seedSession(extension: Extension, server: LocalServer, crew = CREW_WITH_DOCUMENTS) {
  const credentials = { token: await server.issueToken(crew), signedInWith: { type: 'personnel', value: crew.nip } };
  await extension.evaluate(async (credentials) => {
    const { 'api:endpoint': endpoint } = await chrome.storage.local.get('api:endpoint');
    const id = crypto.randomUUID();
    await chrome.storage.local.set({
      'auth:token': { ...credentials, sessionId: id, endpoint },
      'auth:user': { id, shared: false, identity: null },
    });
  }, credentials);
}

interface Opening {
  crew?: CrewMember;
  route?: string;
  size?: { width: number; height: number };
}

/** For a test that is not about signing in. Ends where `signIn` does. */
export async function signedInTab(extension: Extension, server: LocalServer, { crew, route, size }: Opening = {}) {
  await seedSession(extension, server, crew);
  return layoutShows(await extension.openTab(route, size));
}

export async function signedInPanel(extension: Extension, server: LocalServer, crew?: CrewMember) {
  await seedSession(extension, server, crew);
  return layoutShows(await extension.openPanel());
}

export function sharedComputerBox(page: Page) {
  return page.getByRole('checkbox', { name: 'This is a shared computer' });
}

export async function openUserMenu(page: Page) {
  const menu = page.getByRole('button', { name: /^User menu/ });
  if (!(await menu.isVisible())) await page.getByRole('button', { name: 'Toggle sidebar' }).click();
  await menu.click();
}

export async function logOut(page: Page) {
  await openUserMenu(page);
  await page.getByRole('menuitem', { name: 'Log out' }).click();
}

export function requestCodeButton(page: Page) {
  return page.getByRole('button', { name: 'Request OTP' });
}

export async function pasteCode(page: Page, text: string) {
  await page.getByLabel('Digit 1').evaluate((slot, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    slot.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export function expectTitle(page: Page, title: string) {
  return expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

/** The token of the latest sign-in, as that endpoint received it. */
export function tokenSentTo(proxy: FaultProxy) {
  const token = proxy.requests('GET /api/user').at(-1)?.headers.authorization?.replace('Bearer ', '');
  assert(token, 'no token has been sent');
  return token;
}
