import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { addDays, format } from 'date-fns';
import { expectAccessibleAndFitting } from '../steps/accessibility';
import { PASSPHRASE } from '../steps/backup-passphrase';
import { button, field, select, toast } from '../steps/controls';
import { openRow, rowAction, unsent, unsentAction } from '../steps/dashboard';
import { ECDIS, fillForm, STORE } from '../steps/form';
import { chooseLogOut } from '../steps/sign-in';
import type { Extension } from './harness/browser/extension';
import { welcomedBrowser } from './harness/browser/shared-browser';
import { test as base, expect } from './harness/fixtures';
import { restoreBackup } from './steps/backup';
import { readPdf, savedBy } from './steps/downloads';
import { signedInTab } from './steps/session';

const SHIP = 'MT Sinar Fajar';
const ADDRESS = 'Jalan Contoh 12, Tegal';
/** The sample ends in 100 days. */
const RENEWED = 'Seafarer Identity Document';

const test = base.extend<{ newLaptop: Extension }>({
  newLaptop: async ({ faultProxy, timezoneId, locale, reducedMotion, launchOptions }, use) => {
    const laptop = await welcomedBrowser({ timezoneId, locale, reducedMotion, moreFlags: launchOptions.args });
    await laptop.evaluate((endpoint) => chrome.storage.local.set({ 'api:endpoint': endpoint }), faultProxy.endpoint);
    await use(laptop);
    await laptop.kill();
    expect(laptop.pageErrors).toEqual([]);
  },
});

const typedDate = (daysAhead: number) => format(addDays(Date.now(), daysAhead), 'dd/MM/yyyy');
const visit = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first().click();

async function cvText(page: Page) {
  const { bytes } = await savedBy(page, () => button(page, 'Save CV').click());
  return (await readPdf(bytes)).pages.map(({ text }) => text).join(' ');
}

test('a contract becomes a voyage on the CV, and a backup takes it and a scheduled renewal to a new laptop', async ({
  extension,
  newLaptop,
  server,
  faultProxy,
}) => {
  const old = await signedInTab(extension, server, { route: '/readiness' });

  await test.step('a contract goes from joining to a voyage', async () => {
    const openOnDay = async (daysAhead: number) => {
      await old.clock.setSystemTime(addDays(Date.now(), daysAhead));
      await old.reload();
    };
    await openOnDay(-210);
    await select(old, 'Rank').selectOption('Second Officer');
    await field(old, 'Ship').fill(SHIP);
    await field(old, 'Sign-on Date').fill(typedDate(-200));
    await field(old, 'Sign-off Date').fill(typedDate(-5));
    await field(old, 'Sign-off Date').blur();
    await expect(old.getByRole('main')).toContainText('Joining in 10 days');
    await openOnDay(-35);
    await expect(old.getByRole('main')).toContainText('On board, 30 days to go');
    await openOnDay(0);
    await button(old, 'Yes, I signed off').click();
    await field(old, 'Sign-off Date').fill(typedDate(-1));
    await button(old, 'Save as a voyage').click();
    await expect(toast(old, 'The contract is now a voyage')).toBeVisible();
  });

  await test.step('another library reads the CV', async () => {
    await visit(old, 'Sea Service');
    await button(old, 'CV (.pdf)').click();
    await field(old, 'Address').fill(ADDRESS);
    const text = await cvText(old);
    for (const part of [ADDRESS, RENEWED, SHIP, 'Second Officer', '200 days']) expect(text).toContain(part);
  });

  const backup = await test.step('a renewal is scheduled, and Log out offers a backup', async () => {
    await visit(old, 'Dashboard');
    await rowAction(old, RENEWED, 'Prepare renewal');
    await fillForm(old, { number: 'SID-2', issued: typedDate(-1), expiry: typedDate(1800), file: ECDIS.file });
    await button(old, 'Send when renewal opens').click();
    await expect(unsent(old, RENEWED)).toContainText('Scheduled');

    await chooseLogOut(old);
    await expect(old.getByRole('dialog')).toContainText('1 scheduled renewal');
    await button(old, 'Back up first').click();
    await old.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
    await old.getByLabel('Passphrase again').fill(PASSPHRASE);
    const saved = await savedBy(old, () => button(old, /^Back up$/).click());
    await button(old, 'Done').click();
    await expect(old.getByRole('dialog')).toContainText('Nothing has changed since your last backup.');
    await button(old, 'Cancel').click();
    return saved;
  });

  const page = await signedInTab(newLaptop, server, { route: '/preferences' });

  await test.step('the new laptop has it all, and the renewal waits to be confirmed', async () => {
    await restoreBackup(page, backup);
    await expect(page.getByRole('dialog')).toContainText('The backup is restored');
    await page.keyboard.press('Escape');

    await visit(page, 'Sea Service');
    await expect(page.getByRole('main')).toContainText(SHIP);
    await button(page, 'CV (.pdf)').click();
    await expect(field(page, 'Address')).toHaveValue(ADDRESS);
    await page.keyboard.press('Escape');

    await visit(page, 'Dashboard');
    await expect(await openRow(unsent(page, 'confirm'))).toContainText('discard it there, or log out there');
    await expectAccessibleAndFitting(page);
    await unsentAction(page, RENEWED, 'Confirm');
    await expect(unsent(page, RENEWED)).toContainText('It will be sent by itself on');
    expect(faultProxy.requests(STORE)).toEqual([]);
  });

  await test.step('renewal opens on both laptops, and it goes once, with its file', async () => {
    // The worker's clock cannot be moved, so a wider window brings the day forward.
    const openRenewal = async (laptop: Extension) =>
      (await laptop.openOptions()).getByLabel('Renewal window').selectOption('180 days');
    await openRenewal(newLaptop);
    await expect(unsent(page)).toHaveCount(0);
    await openRenewal(extension);
    await expect(toast(old, 'Already on the server, so not sent again')).toBeVisible();
    await expect(unsent(old)).toHaveCount(0);

    expect(faultProxy.requests(STORE)).toHaveLength(1);
    const api = await server.signIn();
    const { latest_document: renewal } = await api.row(RENEWED);
    expect(renewal).toMatchObject({ number: 'SID-2', version: 2 });
    expect((await api.fileBytes(renewal.id)).equals(await readFile(ECDIS.file))).toBe(true);
  });
});
