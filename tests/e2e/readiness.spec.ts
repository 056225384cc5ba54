import type { Page } from '@playwright/test';
import { addDays, format } from 'date-fns';
import { expect, test } from './harness/fixtures';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { field } from './steps/form';
import { expectVerdictLine } from './steps/readiness';
import { expectTitle, signedInPanel, signedInTab } from './steps/sign-in';

const NOT_READY = 'Not ready to sail: 12 to renew';

const verdict = (page: Page) => page.getByRole('status').filter({ hasText: 'documents on file' });
const typedDate = (daysAhead: number) => format(addDays(Date.now(), daysAhead), 'dd/MM/yyyy');

async function enterContract(page: Page) {
  await field(page, 'Sign-on Date').fill(typedDate(60));
  await page.getByRole('button', { name: '6 months' }).click();
  await expect(verdict(page)).toContainText('12 documents to renew, 3 not yet verified');
}

test('a contract with its margins and exceptions outlasts a restart with no link', async ({
  extension,
  server,
  faultProxy,
}) => {
  const adjusted = '10 documents to renew, 3 not yet verified, 1 left out as not needed';
  let page = await signedInTab(extension, server, { route: '/readiness' });
  await enterContract(page);
  await page.getByRole('button', { name: 'Contract settings for Passport' }).click();
  await page.getByRole('menuitemradio', { name: 'No margin' }).click();
  await page.getByRole('button', { name: 'Contract settings for Police' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Not needed' }).click();
  await expect(verdict(page)).toContainText(adjusted);
  const signOff = await field(page, 'Sign-off Date').inputValue();

  faultProxy.goDown();
  await extension.restart();
  page = await extension.openTab('/readiness');
  await expect(field(page, 'Sign-off Date')).toHaveValue(signOff);
  await expect(verdict(page)).toContainText(adjusted);
});

test('the panel, the popup and other tabs follow the contract and the renewal window', async ({
  extension,
  server,
}) => {
  const panel = await signedInPanel(extension, server);
  const tab = await extension.openTab('/readiness');
  await enterContract(tab);
  await expect(panel.getByRole('button', { name: NOT_READY })).toBeInViewport({ ratio: 1 });

  const popup = await extension.openPopup();
  await expectVerdictLine(popup, NOT_READY);
  await expectAccessibleAndFitting(popup);
  await popup.getByRole('button', { name: NOT_READY }).click();
  await expectTitle(panel, 'Ready to Sail');

  const signOff = await field(tab, 'Sign-off Date').inputValue();
  await field(tab, 'Sign-off Date').fill(typedDate(200));
  await field(tab, 'Sign-on Date').click();
  await expect(field(panel, 'Sign-off Date')).not.toHaveValue(signOff);
  await panel.getByRole('button', { name: '6 months' }).click();
  await expect(field(tab, 'Sign-off Date')).toHaveValue(signOff);

  const renew = tab.getByRole('listitem').filter({ hasText: 'MFA' }).getByRole('link', { name: 'Renew' });
  await expect(renew).toBeHidden();
  await (await extension.openOptions()).getByLabel('Renewal window').selectOption('180 days');
  await expect(renew).toBeVisible();
});
