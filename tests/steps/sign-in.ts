import { expect, type Page } from '@playwright/test';
import { CREW_WITH_DOCUMENTS } from '../server/crew';
import { button, field } from './controls';

export function requestCodeButton(page: Page) {
  return page.getByRole('button', { name: 'Request OTP' });
}

export function sharedComputerBox(page: Page) {
  return page.getByRole('checkbox', { name: 'This is a shared computer' });
}

export function digit(page: Page, place: number) {
  return page.getByLabel(`Digit ${place}`);
}

export function expectTitle(page: Page, title: string) {
  return expect(page.getByRole('heading', { level: 1 })).toHaveText([title]);
}

export async function requestCode(page: Page, crew = CREW_WITH_DOCUMENTS) {
  await field(page, 'Personnel ID').fill(crew.nip);
  await field(page, 'NIK').fill(crew.nik);
  await requestCodeButton(page).click();
}

export async function typeCode(page: Page, code: string) {
  await digit(page, 1).waitFor();
  await expect(digit(page, 1)).toBeFocused();
  await page.keyboard.type(code);
}

export function layoutShows(page: Page) {
  return page
    .getByRole('banner')
    .getByRole('button', { name: /^(Toggle sidebar|Back)$/ })
    .first()
    .waitFor();
}

export async function openUserMenu(page: Page) {
  const [toggle, menu] = [button(page, 'Toggle sidebar'), button(page, /^User menu/)];
  await layoutShows(page);
  // On the panel's inner screens, Back has the toggle's place.
  const isOpen = (await toggle.count()) > 0 && (await toggle.evaluate(({ ariaExpanded }) => ariaExpanded === 'true'));
  if (!isOpen && (await menu.count()) === 0) await page.keyboard.press('Control+b');
  await menu.click();
}

/** The extension may ask a question first. */
export async function chooseLogOut(page: Page) {
  await openUserMenu(page);
  await page.getByRole('menuitem', { name: 'Log out' }).click();
}

export async function logOut(page: Page) {
  await chooseLogOut(page);
  await requestCodeButton(page).waitFor();
}
