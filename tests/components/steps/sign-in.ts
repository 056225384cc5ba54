import { expect } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { CREW_WITH_DOCUMENTS, server } from '../harness/server';
import { button, expectTexts, expectVisible, field } from './page';

export const digit = (place: number) => page.getByLabelText(`Digit ${place}`);

export const expectTitle = (title: string) => expectTexts(page.getByRole('heading', { level: 1 }), [title]);

export async function requestCode(crew = CREW_WITH_DOCUMENTS) {
  await field('Personnel ID').fill(crew.nip);
  await field('NIK').fill(crew.nik);
  await button('Request OTP').click();
}

/** The code that was sent, once the screen is ready for it. */
export async function sentCode(crew = CREW_WITH_DOCUMENTS) {
  await expectVisible(digit(1));
  return server.lastCode(crew);
}

export async function typeCode(code: string) {
  await expect.element(digit(1)).toHaveFocus();
  await userEvent.keyboard(code);
}

/** Ends once the signed-in layout shows. */
export async function signInOnScreen(crew = CREW_WITH_DOCUMENTS) {
  await requestCode(crew);
  await typeCode(await sentCode(crew));
  await expectVisible(button('Toggle sidebar'));
}

export async function openUserMenu() {
  const toggle = await button('Toggle sidebar').findElement();
  if (toggle.ariaExpanded === 'false' && !button(/^User menu/).query()) await button('Toggle sidebar').click();
  await button(/^User menu/).click();
}

export async function logOut() {
  await openUserMenu();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await expectVisible(button('Request OTP'));
}
