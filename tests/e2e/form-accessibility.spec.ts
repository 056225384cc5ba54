import type { Locator, Page } from '@playwright/test';
import { expect, test } from './harness/fixtures';
import { rewriteJson } from './harness/proxy/faults';
import { CREW_WITH_DOCUMENTS } from './harness/server/crew';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { dropZone } from './steps/attachment';
import { rowAction } from './steps/dashboard';
import {
  choose,
  confirmation,
  ECDIS,
  field,
  goBack,
  lastSaved,
  openCalendar,
  openCreateForm,
  select,
} from './steps/form';
import { signIn, typeCode } from './steps/sign-in';

const MOST_TAB_STOPS = 40;
const LONG_NAME = `Certificate of Proficiency ${'Kepelautan'.repeat(8)} Class III-A.`;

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
  const choosing = page.waitForEvent('filechooser');
  await typeInto(dropZone(page), '\n');
  await (await choosing).setFiles(ECDIS.file);
  await typeInto(confirmation(page), ' ');
  await typeInto(page.getByRole('button', { name: 'Submit for Review' }), '\n');

  expect(await lastSaved(page, faultProxy)).toMatchObject({
    number: ECDIS.number,
    expired_date: '2039-03-08',
    status: 'requested',
  });
});

for (const width of [320, 1280]) {
  test(`the forms are accessible and fit ${width} px with 120-character names`, async ({
    extension,
    server,
    faultProxy,
  }) => {
    faultProxy.always(
      /master\/documents/,
      rewriteJson<{ data: { name: string }[] }>(({ data }) => {
        for (const type of data) if (/^(Bridge|Seafarer Medical)/.test(type.name)) type.name = LONG_NAME;
      }),
    );
    const names = { document_name: LONG_NAME, issuer_name: LONG_NAME, issuer_id: 9999, number: LONG_NAME };
    faultProxy.always(
      /form-data\?id/,
      rewriteJson<{ data: { formData: object } }>(({ data }) => Object.assign(data.formData, names)),
    );
    const page = await extension.openTab('/', { width, height: 800 });
    await signIn(page, server);
    await openCreateForm(page);
    await select(page, 'Document').fill('cert');
    await expectAccessibleAndFitting(page);
    await choose(page, 'Document', 'Kepelautan');
    const shownName = page.getByText(LONG_NAME);
    await expect(shownName).toBeVisible();
    expect(await shownName.evaluate((name) => name.scrollWidth - name.clientWidth), 'pixels cut off').toBe(0);
    await field(page, 'Document Number').fill('A');
    await openCalendar(page, 'Issued Date');
    await expectAccessibleAndFitting(page);
    await page.keyboard.press('Escape');
    await select(page, 'Issued Place').click();
    await expectAccessibleAndFitting(page);

    for (const [row, action] of [
      ['Bridge Resource', 'Edit'],
      ['Seafarer Medical', 'Renew'],
    ] as const) {
      await goBack(page);
      await rowAction(page, row, action);
      await expect(select(page, 'Issuer')).toHaveValue(LONG_NAME);
      await expectAccessibleAndFitting(page);
    }
  });
}
