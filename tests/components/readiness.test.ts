import { addDays, format } from 'date-fns';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { settle } from './harness/activity';
import { link } from './harness/link';
import { seedSession } from './harness/session';
import { openOptions, openPanel, openPopup, openTab } from './harness/surfaces';
import { expectSampleCounts, rowNamed, seedEditedList, summary } from './steps/documents';
import { expectCount, expectHidden, expectTexts, expectVisible } from './steps/page';
import {
  button,
  expectAccessibleAndFitting,
  expectVerdictLine,
  field,
  finding,
  namesIn,
  namesWith,
  openFinding,
  rows,
  section,
  select,
  settingsOf,
} from './steps/shared';
import { pressOn } from './steps/table';

const notNeeded = () => page.getByRole('menuitemcheckbox', { name: 'Not needed' });
const verdict = () => page.getByRole('status').filter({ hasText: 'documents on file' });
const typedDate = (daysAhead: number) => format(addDays(Date.now(), daysAhead), 'dd/MM/yyyy');

async function enterContract() {
  await field('Sign-on Date').fill(typedDate(60));
  await button('6 months').click();
  await expect.element(verdict()).toHaveTextContent(/^Not ready to sail\s*Joining in 60 days · 10 of 25 in order/);
  await expectTexts(page.getByRole('button', { pressed: true }), ['6 months']);
}

test('a contract sorts the documents, takes margins and exceptions, and is remembered with no link', async () => {
  await seedSession();
  await openPanel('/readiness');
  await enterContract();
  await expectVisible(page.getByRole('heading', { name: 'To do · 13 · submit by 04 February' }));
  await expectTexts(namesWith('Expired'), [/^Police/, /^Seaman/]);
  await expectCount(namesWith('Ends before sign-on'), 4);
  await expectTexts(namesWith('Ends on board'), [/^Seafarer Identity/, /MFA/, /SAT/]);
  await expectTexts(namesWith('Ends too soon after sign-off'), ['Passport']);
  await expectTexts(namesWith('Rejected'), [/^Advanced Fire/, /^Ship Security/]);
  await expectTexts(namesIn('With the office'), [/SCRB/, /^GMDSS/]);
  await expectCount(namesIn('In order'), 10);
  for (const name of ['Police', 'MFA', 'Advanced Fire']) await openFinding(name);
  await expect.element(finding('Advanced Fire')).toHaveTextContent(/by email.*Ask the office/);
  await expect.element(finding('Police')).toHaveTextContent('Submit by: Now');
  await expect
    .element(finding('MFA'))
    .toHaveTextContent(/Submit by: \d.+Renewal opens only on .+Contact your crewing office/);
  await expect.element(finding('MFA').getByRole('img')).toHaveAccessibleName(/^Ends on board. Valid until/);

  await settingsOf('Passport').click();
  await expect.element(page.getByRole('menuitemradio', { name: '6 months' })).toBeChecked();
  await expectAccessibleAndFitting();
  await page.getByRole('menuitemradio', { name: 'No margin' }).click();
  await expect.element(section('In order')).toHaveTextContent('Passport');
  await settingsOf('Police').click();
  await pressOn(notNeeded(), '{Enter}');
  await expectTexts(namesIn('Not needed for this contract'), [/^Police/]);
  await expect.element(settingsOf('Police')).toHaveFocus();
  const signOff = field('Sign-off Date').element().value;

  link.goDown();
  await settle();
  await openTab('/readiness');
  await expect.element(field('Sign-off Date')).toHaveValue(signOff);
  await expect.element(verdict()).toHaveTextContent('11 of 24 in order · 1 left out as not needed');
  await expectAccessibleAndFitting();

  await field('Sign-off Date').fill(typedDate(59));
  await expectVisible(page.getByText('Sign-off date must be after sign-on date'));
  await expectHidden(verdict());
  await button('3 months').click();
  await expectTexts(namesWith('Ends on board'), [/^Seafarer Identity/]);

  // The next contract leaves nothing out.
  await field('Sign-on Date').fill(typedDate(300));
  await button('3 months').click();
  await expectTexts(namesWith('Expired'), [/^Police/, /^Seaman/]);
});

test('the verdict stands above two whole documents, and a wider window opens renewal', async () => {
  const notReady = 'Joining in 60 days · 10 of 25 in order';
  const renew = finding('MFA').getByRole('link', { name: 'Renew', exact: true });
  await seedSession();
  await openTab('/preferences');
  await page.getByRole('link', { name: 'Ready to Sail' }).click();
  await enterContract();
  await expectHidden(renew);
  await settle();

  await openPanel();
  await expect.element(button(notReady)).toBeInViewport({ ratio: 1 });
  await expectSampleCounts();
  await expect.element(summary()).toBeInViewport({ ratio: 1 });
  await expect.element(rows().nth(1)).toBeInViewport({ ratio: 1 });
  await expectAccessibleAndFitting();

  await openOptions();
  await expect.element(select('Renewal window')).toHaveAccessibleDescription(/only if the server accepts/);
  await select('Renewal window').selectOptions('180 days');
  await settle();
  await openTab('/readiness');
  await renew.click();
  await field('Document Number').fill('MFA-2');
  await expect.element(field('Document Number')).toHaveValue('MFA-2');
});

test('a pending renewal or an unverified document stands in the way, and with no rank nobody is ready', async () => {
  const kept = ['Passport', 'Birth Certificate', 'GMDSS', 'Survival Craft'];
  async function expectInPanel(line: string) {
    await settle();
    await openPanel();
    await expectVerdictLine(line);
    await openTab('/readiness');
  }
  await seedEditedList((list) => list.splice(0, list.length, ...kept.map((name) => rowNamed(list, name))));
  await openTab('/readiness');
  await button('3 months').click();
  await expectTexts(namesIn('With the office'), [/^Survival Craft/, /^GMDSS/]);
  await expectInPanel('Joining today · 2 of 4 in order');

  for (const [name, line] of [
    ['Survival Craft', 'Joining today · 2 of 3 in order'],
    ['GMDSS', 'Joining today · choose your rank'],
  ]) {
    await settingsOf(name).click();
    await notNeeded().click();
    await expectAccessibleAndFitting();
    await expectInPanel(line);
  }
  await expect
    .element(verdict())
    .toHaveTextContent(/^The documents on file last this contract.+2 left out as not needed/);
  await openPopup();
  await expectVerdictLine('Joining today · choose your rank');
});
