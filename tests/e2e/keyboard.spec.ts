import type { Locator, Page } from '@playwright/test';
import { CREW_WITH_DOCUMENTS } from '../server/crew';
import { dropZone } from '../steps/attachment';
import { field, select } from '../steps/controls';
import { confirmation, ECDIS } from '../steps/form';
import { typeCode } from '../steps/sign-in';
import { expect, test } from './harness/fixtures';
import { lastSaved } from './steps/uploads';

const MOST_TAB_STOPS = 40;

async function tabTo(page: Page, control: Locator) {
  await expect(control).toBeEnabled();
  for (let stops = 0; stops < MOST_TAB_STOPS; stops += 1) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}

test('the main job can be done by keyboard alone', async ({ extension, server, faultProxy }) => {
  const page = await extension.openPanel();
  async function typeInto(control: Locator, text: string) {
    await tabTo(page, control);
    await page.keyboard.type(text);
  }
  await typeInto(field(page, 'Personnel ID'), CREW_WITH_DOCUMENTS.nip);
  await typeInto(field(page, 'NIK'), `${CREW_WITH_DOCUMENTS.nik}\n`);
  await typeCode(page, await server.nextCode());
  await typeInto(page.getByRole('link', { name: 'Create Document' }), '\n');

  const choosing = page.waitForEvent('filechooser');
  await typeInto(dropZone(page), '\n');
  await (await choosing).setFiles(ECDIS.file);
  await typeInto(select(page, 'Category'), 'prof\n');
  await typeInto(select(page, 'Document'), 'ecd\n');
  await typeInto(field(page, 'Document Number'), ECDIS.number);
  await typeInto(field(page, 'Issued Date'), ECDIS.issued);
  await typeInto(field(page, 'Expiry Date'), ECDIS.expiry);
  const calendarButton = page.getByRole('button', { name: 'Open calendar for Expiry Date' });
  await typeInto(calendarButton, '\n');
  await tabTo(page, page.getByRole('button', { name: '01 March 2039' }));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(calendarButton).toBeFocused();
  await typeInto(select(page, 'Issuer'), 'stip\n');
  await typeInto(select(page, 'Issued Place'), 'surab\n');
  await typeInto(confirmation(page), ' ');
  await typeInto(page.getByRole('button', { name: 'Submit for Review' }), '\n');

  expect(await lastSaved(page, faultProxy)).toMatchObject({
    number: ECDIS.number,
    expired_date: '2039-03-08',
    status: 'requested',
  });
});
