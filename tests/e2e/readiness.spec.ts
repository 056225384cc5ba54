import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { addDays, format } from 'date-fns';
import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { expectAccessibleAndFitting } from '../steps/accessibility';
import { field, goBack, select } from '../steps/controls';
import { ECDIS, fillForm, submitForReview } from '../steps/form';
import { expectVerdictLine, namesWith, section } from '../steps/readiness';
import { expectTitle } from '../steps/sign-in';
import { expect, test } from './harness/fixtures';
import { queueFilledForm } from './steps/filled-form';
import { setPolicy } from './steps/policy';
import { signedInPanel, signedInTab } from './steps/session';

const NOT_READY = 'Joining in 60 days · 10 of 25 in order';

const verdict = (page: Page) => page.getByRole('status').filter({ hasText: 'documents on file' });
const typedDate = (daysAhead: number) => format(addDays(Date.now(), daysAhead), 'dd/MM/yyyy');

async function enterContract(page: Page) {
  await field(page, 'Sign-on Date').fill(typedDate(60));
  await page.getByRole('button', { name: '6 months' }).click();
  await expect(verdict(page)).toContainText('Joining in 60 days · 10 of 25 in order');
}

const jobVerdict = (page: Page) => page.getByRole('status').filter({ hasText: 'in order' });

async function chooseJob(page: Page, rank: string) {
  await select(page, 'Rank').selectOption(rank);
  await select(page, 'Ship Type').selectOption('Cargo ship');
  await page.getByRole('button', { name: '9 months' }).click();
}

test('a contract with its margins and exceptions outlasts a restart with no link', async ({
  extension,
  server,
  faultProxy,
}) => {
  const adjusted = '11 of 24 in order · 1 left out as not needed';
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

  const renew = tab.getByRole('listitem').filter({ hasText: 'MFA' }).getByRole('link', { name: 'Renew', exact: true });
  await expect(renew).toBeHidden();
  await (await extension.openOptions()).getByLabel('Renewal window').selectOption('180 days');
  await expect(renew).toBeVisible();
});

test('a new hire goes from nothing to ready', async ({ extension, server }) => {
  const page = await signedInTab(extension, server, { crew: CREW_WITHOUT_DOCUMENTS, route: '/readiness' });
  const api = await server.signIn(CREW_WITHOUT_DOCUMENTS);
  await chooseJob(page, 'Cadet');
  await expect(jobVerdict(page)).toContainText(/Not ready to sail.+0 of 5 in order/);

  const scan = await readFile(ECDIS.file);
  const add = section(page, 'To do').getByRole('link', { name: /^Add/ });
  for (const [index, name] of ['Passport', "Seaman's Book", 'Seafarer Medical', 'Basic Safety', 'Security'].entries()) {
    await expect(add).toHaveCount(5 - index);
    await expect(add.first()).toHaveAttribute('href', /type=/);
    await add.first().click();
    await expect(select(page, 'Document')).toHaveValue(new RegExp(`^${name}`));
    if (index === 0) {
      await fillForm(page, { ...ECDIS, category: undefined, document: undefined });
      await submitForReview(page);
    } else {
      // Typing one form shows as much as typing five.
      await queueFilledForm(page, await select(page, 'Document').inputValue(), `NEW-${index}`, scan);
      await goBack(page);
    }
  }
  await expect(section(page, 'With the office').getByText(/Sent .+ answer by/)).toHaveCount(5);

  for (const { latest_document } of (await api.list()).dataTableData)
    await server.decide(latest_document.id, 'approved');
  await page.getByRole('button', { name: 'Refresh' }).click();
  // The passport, the medical and the BST were entered as valid for 15 years.
  const answer = page.getByRole('button', { name: 'Answer', exact: true });
  const confirm = page.getByRole('button', { name: 'Yes, I have checked' });
  for (const left of [3, 2, 1]) {
    await expect(answer).toHaveCount(left);
    await answer.first().click();
    await confirm.first().click();
  }
  await expect(jobVerdict(page)).toContainText(/^Ready to sail.+5 of 5 in order · 3\sconfirmed by you/);
  await expectVerdictLine(await extension.openPopup(), 'Joining today · ready on your word');
});

test("an employer's list replaces the guide, as a file or by policy, unless it is invalid", async ({
  extension,
  server,
}) => {
  const page = await signedInTab(extension, server, { route: '/readiness' });
  await chooseJob(page, 'Cadet');
  await expect(jobVerdict(page)).toContainText('general guide');

  const options = await extension.openOptions();
  const choosing = options.waitForEvent('filechooser');
  await options.getByRole('button', { name: 'Choose a list file' }).click();
  await (await choosing).setFiles('docs/required-documents.example.json');
  await expect(jobVerdict(page)).toContainText("By your employer's list (Example Shipping 2027).");
  await select(page, 'Rank').selectOption('Electrician');
  await expect(namesWith(page, 'Missing')).toHaveText([/High Voltage/]);

  await setPolicy(extension, { requiredDocuments: '{"requirements": []}' });
  await expect(options.getByRole('status').filter({ hasText: 'browser policy is invalid' })).toContainText(
    'value at requirements',
  );
  await expect(jobVerdict(page)).toContainText(/Example Shipping.*could not be read/);

  // Named so that only the catalogue's id can find it.
  const { dataTableData } = await (await server.signIn()).list();
  const { id } = dataTableData.find((row) => row.master_document.name === 'Medical Care').master_document;
  const requirements = [{ document: 'Course 7', catalogueIds: [id] }];
  await setPolicy(extension, { requiredDocuments: JSON.stringify({ otherRanks: ['Electrician'], requirements }) });
  await expect(jobVerdict(page)).toContainText(/1 of 1 in order/);
  await expect(options.getByRole('button', { name: 'Choose a list file' })).toBeHidden();
});
