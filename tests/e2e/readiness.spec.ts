import type { Page } from '@playwright/test';
import { addDays, format } from 'date-fns';
import { expect, test } from './harness/fixtures';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { expectCounts, rows } from './steps/dashboard';
import { editRows, LIST_CALL, rowNamed } from './steps/document-list';
import { expectVerdictLine } from './steps/readiness';
import { expectTitle, signIn } from './steps/sign-in';

const NOT_READY = 'Not ready to sail: 12 to renew';

const field = (page: Page, name: string) => page.getByRole('textbox', { name });
const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const namesIn = (page: Page, name: string) => section(page, name).getByRole('heading', { level: 3 });
const finding = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });
const settingsOf = (page: Page, name: string) => page.getByRole('button', { name: `Contract settings for ${name}` });
const verdict = (page: Page) => page.getByRole('status').filter({ hasText: 'documents on file' });
const typedDate = (daysAhead: number) => format(addDays(Date.now(), daysAhead), 'dd/MM/yyyy');

async function enterContract(page: Page) {
  await field(page, 'Sign-on Date').fill(typedDate(60));
  await page.getByRole('button', { name: '6 months' }).click();
  await expect(verdict(page)).toContainText(/^Not ready to sail\s*12 documents to renew, 3 not yet verified/);
  await expect(page.getByRole('button', { pressed: true })).toHaveText('6 months');
}

test('a contract sorts the documents, takes margins and exceptions, and is remembered with no link', async ({
  extension,
  server,
  faultProxy,
}) => {
  let page = await extension.openTab('/readiness', { width: 360, height: 665 });
  await signIn(page, server);
  await enterContract(page);
  await expect(namesIn(page, 'Expired')).toHaveText([/^Police/, /^Seaman/]);
  await expect(namesIn(page, 'Ends before sign-on')).toHaveCount(6);
  await expect(namesIn(page, 'Ends on board')).toHaveText([/^Seafarer Identity/, /MFA/, /SAT/]);
  await expect(namesIn(page, 'Ends too soon after sign-off')).toHaveText(['Passport']);
  await expect(namesIn(page, 'Not yet verified')).toHaveCount(3);
  await expect(namesIn(page, 'Valid throughout')).toHaveCount(10);
  await expect(section(page, 'Ends before sign-on')).toContainText(/SCRB.+Renewal: Waiting/);
  await expect(finding(page, 'Police')).toContainText('Submit by: Now');
  await expect(finding(page, 'MFA')).toContainText(
    /Submit by: \d.+Renewal opens only on .+Contact your crewing office/,
  );
  await expect(finding(page, 'MFA').getByRole('img')).toHaveAccessibleName(/^Ends on board. Valid until/);

  await settingsOf(page, 'Passport').click();
  await expect(page.getByRole('menuitemradio', { name: '6 months' })).toBeChecked();
  await expectAccessibleAndFitting(page);
  await page.getByRole('menuitemradio', { name: 'No margin' }).click();
  await expect(section(page, 'Valid throughout')).toContainText('Passport');
  await settingsOf(page, 'Police').click();
  await page.getByRole('menuitemcheckbox', { name: 'Not needed' }).press('Enter');
  await expect(namesIn(page, 'Not needed for this contract')).toHaveText([/^Police/]);
  await expect(settingsOf(page, 'Police')).toBeFocused();
  const signOff = await field(page, 'Sign-off Date').inputValue();

  faultProxy.goDown();
  await extension.restart();
  page = await extension.openTab('/readiness');
  await expect(field(page, 'Sign-off Date')).toHaveValue(signOff);
  await expect(verdict(page)).toContainText('10 documents to renew, 3 not yet verified, 1 left out as not needed');
  await expectAccessibleAndFitting(page);

  await field(page, 'Sign-off Date').fill(typedDate(59));
  await expect(page.getByText('Sign-off date must be after sign-on date')).toBeVisible();
  await expect(verdict(page)).toBeHidden();
  await page.getByRole('button', { name: '3 months' }).click();
  await expect(namesIn(page, 'Ends on board')).toHaveText([/^Seafarer Identity/]);

  const other = await extension.openTab('/readiness');
  await field(page, 'Sign-off Date').fill(typedDate(200));
  await field(page, 'Sign-on Date').click();
  await other.getByRole('button', { name: '6 months' }).click();
  await expect(field(page, 'Sign-off Date')).toHaveValue(signOff);

  await field(page, 'Sign-on Date').fill(typedDate(300));
  await page.getByRole('button', { name: '3 months' }).click();
  await expect(namesIn(page, 'Expired'), 'the next contract leaves nothing out').toHaveText([/^Police/, /^Seaman/]);
});

test('the verdict shows in the popup and above two whole documents, and a wider window opens renewal', async ({
  extension,
  server,
}) => {
  const panel = await extension.openPanel();
  await signIn(panel, server);
  const tab = await extension.openTab('/preferences');
  await tab.getByRole('link', { name: 'Ready to Sail' }).click();
  await enterContract(tab);

  await expect(panel.getByRole('button', { name: NOT_READY })).toBeInViewport({ ratio: 1 });
  await expectCounts(panel, [14, 2, 4, 2]);
  await expect(panel.getByRole('region', { name: 'Summary' })).toBeInViewport({ ratio: 1 });
  await expect(rows(panel).nth(1)).toBeInViewport({ ratio: 1 });
  await expectAccessibleAndFitting(panel);

  const popup = await extension.openPopup();
  await expectVerdictLine(popup, NOT_READY);
  await expectAccessibleAndFitting(popup);
  await popup.getByRole('button', { name: NOT_READY }).click();
  await expectTitle(panel, 'Ready to Sail');

  const renew = finding(tab, 'MFA').getByRole('link', { name: 'Renew' });
  await expect(renew).toBeHidden();
  const options = await extension.openOptions();
  await expect(options.getByLabel('Renewal window')).toHaveAccessibleDescription(/only if the server accepts/);
  await options.getByLabel('Renewal window').selectOption('180 days');
  await tab.bringToFront();
  await renew.click();
  await expect(field(tab, 'Document Number')).toBeEditable();
});

test('a pending renewal or an unverified document stands in the way of a ready verdict', async ({
  extension,
  server,
  faultProxy,
}) => {
  const kept = ['Passport', 'Birth Certificate', 'GMDSS', 'Survival Craft'];
  faultProxy.always(
    LIST_CALL,
    editRows((list) => list.splice(0, list.length, ...kept.map((name) => rowNamed(list, name)))),
  );
  const page = await extension.openTab('/readiness');
  await signIn(page, server);
  const panel = await extension.openPanel();
  await page.getByRole('button', { name: '3 months' }).click();
  await expect(namesIn(page, 'Ends on board')).toHaveText([/^Survival Craft/]);
  await expectVerdictLine(panel, 'Not ready to sail: 1 to renew');

  for (const [name, line] of [
    ['Survival Craft', 'Not ready to sail: 1 not yet verified'],
    ['GMDSS', 'Ready to sail, by documents on file'],
  ]) {
    await settingsOf(page, name).click();
    await page.getByRole('menuitemcheckbox', { name: 'Not needed' }).click();
    await expectVerdictLine(panel, line);
    await expectAccessibleAndFitting(page);
  }
  await expect(verdict(page)).toContainText(/^Ready to sail\s*2 left out as not needed/);
  await expectVerdictLine(await extension.openPopup(), 'Ready to sail, by documents on file');
});
