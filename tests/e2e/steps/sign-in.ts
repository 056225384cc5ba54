import { expect, type Page } from '@playwright/test';
import { CREW_WITH_DOCUMENTS } from '../harness/server/crew';
import type { LocalServer } from '../harness/server/local-server';

export async function requestCode(page: Page, crew = CREW_WITH_DOCUMENTS) {
  await page.getByRole('textbox', { name: 'Personnel ID' }).fill(crew.nip);
  await page.getByRole('textbox', { name: 'NIK' }).fill(crew.nik);
  await page.getByRole('button', { name: 'Request OTP' }).click();
}

export async function typeCode(page: Page, code: string) {
  await expect(page.getByLabel('Digit 1')).toBeFocused();
  await page.keyboard.type(code);
}

/** Ends once the signed-in layout shows. */
export async function signIn(page: Page, server: LocalServer, crew = CREW_WITH_DOCUMENTS) {
  await requestCode(page, crew);
  await typeCode(page, await server.nextCode(crew));
  await expect(page.getByRole('button', { name: 'Toggle sidebar' })).toBeVisible();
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
