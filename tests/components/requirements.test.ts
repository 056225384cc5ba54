import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { planItem } from '@/lib/readiness/stored';
import { policyItem } from '@/lib/settings/policy-item';
import { ECDIS } from '../steps/form';
import { NARROWEST } from '../steps/sizes';
import { settle } from './harness/activity';
import { setLanguage } from './harness/device';
import { link } from './harness/link';
import { currentOwner, seedSession, signIn } from './harness/session';
import { goTo, openOptions, openPanel, openPopup } from './harness/surfaces';
import { rowNamed, seedEditedList } from './steps/documents';
import { expectHidden, expectTexts, expectVisible } from './steps/page';
import { openFilledForm } from './steps/seeded-form';
import {
  button,
  createLink,
  expectAccessibleAndFitting,
  expectNothingCutOff,
  expectTitle,
  expectVerdictLine,
  field,
  fillForm,
  finding,
  namesWith,
  openFinding,
  requestCode,
  section,
  select,
  settingsOf,
  submitForReview,
  unsent,
} from './steps/shared';

const verdict = () => page.getByRole('status').filter({ hasText: 'in order' });
const add = (name: string) => page.getByRole('link', { name: `Add ${name}` }).click();
const hrefOf = async (name: string) => new URL((await page.getByRole('link', { name }).findElement()).href);

async function openCheck(job, size?) {
  const contract = { signOn: '2027-03-01', signOff: '2027-09-01', shipType: 'cargoShip', ...job };
  await planItem(await currentOwner()).update((plan) => ({ ...plan, ...contract }));
  await openPanel('/readiness', size);
}

async function changeSetting(name: string, item: string) {
  await settingsOf(name).click();
  await page.getByRole('menu').getByText(item).click();
}

test('a rank and ship type say what is missing, which can be waived, picked or added to', async () => {
  await seedSession();
  await openCheck({ shipType: null });
  await select('Rank').selectOptions('Second Engineer');
  await select('Ship Type').selectOptions('Gas carrier');
  await expect.element(verdict()).toHaveTextContent(/2 of 13 in order.*general guide/);
  await expectTexts(namesWith('Missing'), [
    'Certificate of Competency',
    /ERM/,
    /^Basic Liquefied/,
    /^Advanced Liquefied/,
  ]);
  await expectAccessibleAndFitting();

  await changeSetting('Advanced Liquefied', 'Waived for this contract');
  await expectTexts(namesWith('Waived for this contract'), [/^Advanced Liquefied/]);
  await expect.element(verdict()).toHaveTextContent('1 waived');

  await changeSetting('Basic Liquefied', 'Choose the document that meets it');
  await page.getByRole('dialog').getByRole('combobox').selectOptions('Basic Oil and Chemical Tanker (BOCT)');
  await button('Done').click();
  for (const name of ['Basic Liquefied', 'First Aid']) await openFinding(name);
  await expect.element(section('In order')).toHaveTextContent(/Basic Liquefied.+Chosen to meet it: Basic Oil/);
  await expect.element(finding('First Aid')).toHaveTextContent('Covered by Medical Care');

  await expectTexts(namesWith('Needed for this voyage?'), [/^Drug/, 'US C1/D Visa', /^Seafarer Identity/]);
  await finding('US C1/D Visa').getByRole('button', { name: 'Answer' }).click();
  await finding('US C1/D Visa').getByRole('button', { name: 'Needed', exact: true }).click();
  await expect.element(finding('US C1/D Visa')).toHaveTextContent('Ends before sign-on');
  await expect.element(settingsOf('US C1/D Visa')).toHaveFocus();
  await expectAccessibleAndFitting();

  await settle();
  await openPanel('/readiness');
  await expectVisible(page.getByText('Second Engineer · Gas carrier'));
  await button('Edit the contract').click();
  await expect.element(select('Rank')).toHaveFocus();
  await openPopup();
  await expectVerdictLine('Joining in 65 days · 3 of 14 in order');

  await openPanel('/readiness');
  await button('Edit the contract').click();
  await select('Rank').selectOptions('Chief Engineer');
  await expect.element(finding('Advanced Liquefied')).toHaveTextContent('Missing');
});

test('Add opens the form on that document, and keeps to its own unfinished form', async () => {
  await seedSession();
  await openFilledForm(ECDIS);
  await openCheck({ rank: 'secondEngineer' });
  await add('Certificate of Competency');
  await expect.element(select('Document')).toHaveValue('Certificate of Competency ATT II');
  await expect.element(select('Category')).toHaveValue('Competency');
  await goTo('/readiness');
  await add('Engine Room');
  await field('Document Number').fill('ERM-1');
  await goTo('/');
  await expectTexts(unsent(/ERM|Competency/), [/ERM/]);

  await goTo('/readiness');
  await expectTitle('Ready to Sail');
  await section('To do').getByRole('link', { name: 'Continue' }).click();
  await expect.element(field('Document Number')).toHaveValue('ERM-1');
  link.goDown();
  await fillForm({ ...ECDIS, category: undefined, document: undefined, number: undefined });
  await submitForReview();
  await expect.element(section('With the office')).toHaveTextContent(/ERM.+Waiting to be sent/);
  await expectHidden(page.getByRole('link', { name: 'Add Engine Room' }));
});

test('a grade can be waived, until the contract moves', async () => {
  await seedSession();
  await openCheck({ rank: 'master' });
  await expectTexts(namesWith('You hold ANT III; usually ANT I'), ['Certificate of Competency ANT III']);
  await openFinding('You hold');
  await button('Yes, waive the grade').click();
  await openFinding('Waived for this contract');
  await expect.element(section('In order')).toHaveTextContent('This rank usually needs ANT I.');
  await button('Edit the contract').click();
  await button('9 months').click();
  await expectTexts(namesWith('You hold ANT III; usually ANT I'), [/ANT III/]);
});

test('Renew, Prepare renewal and Back lead back to the check, and only from there', async () => {
  await seedSession();
  await openCheck({ rank: 'cadet' });
  await finding('Passport').getByRole('link', { name: 'Prepare' }).click();
  await button('Back').click();
  await finding("Seaman's Book").getByRole('link', { name: 'Renew' }).click();
  await button('Back').click();
  await expectVisible(verdict());
  await goTo('/');
  await createLink().click();
  await button('Back').click();
  await expectVisible(createLink());
});

test('a stored tanker asks which kind it is', async () => {
  await seedSession();
  await openCheck({ rank: 'master', shipType: 'tanker' });
  await expect.element(select('Ship Type')).toHaveAccessibleDescription(/oil tanker or a chemical tanker/);
  await select('Ship Type').selectOptions('Chemical tanker');
  await expect.element(finding('Advanced Chemical Tanker')).toHaveTextContent('Missing');
});

test('near sign-on, the required files can be kept offline', async () => {
  await seedSession();
  await openCheck({ rank: 'cadet' });
  await expectVisible(verdict());
  await expectHidden(button(/offline$/));
  await openCheck({ rank: 'cadet', signOn: '2027-01-10' });
  await button('Keep 4 required files offline').click();
  await expect.poll(() => link.requests('GET /api/cdss/get-document-url')).toHaveLength(4);
  await settle();
  await expectHidden(button(/offline$/));
});

test("the office's contact is set on the options page, and its links hold no document number", async () => {
  // With all the sample documents, the message is too long for a mail link.
  await seedEditedList((list) =>
    list.splice(0, list.length, ...['Seaman', 'Security Aw', 'Basic Safety'].map((name) => rowNamed(list, name))),
  );
  await openOptions(NARROWEST);
  await field('Office email').fill('crewing@example.com ');
  await field('Office WhatsApp number').fill('0800 0000 0000');
  await button('Save contact').click();
  await expect.element(field('Office WhatsApp number')).toHaveAccessibleDescription(/country code/);
  await field('Office WhatsApp number').fill('+62 800-0000-0000');
  await button('Save contact').click();
  await expectVisible(page.getByText('Contact saved.'));
  await expectAccessibleAndFitting();

  await openCheck({ rank: 'cook' });
  await openFinding('Security Awareness');
  await finding('Security Awareness').getByRole('button', { name: 'Contact your crewing office' }).click();
  const { textContent: text } = await page.getByRole('region', { name: 'Message' }).findElement();
  expect(text).toMatch(/Cook.+Still to do:\n- Seaman.+- Passport: Missing.+Ends before sign-on.+Budi Contoh Santoso$/s);
  expect(text).not.toMatch(/\d{5}/);
  const [mail, whatsApp] = [await hrefOf('Open in mail'), await hrefOf('Open in WhatsApp')];
  expect([mail.pathname, mail.searchParams.get('body')]).toEqual([
    'crewing@example.com',
    text.replaceAll('\n', '\r\n'),
  ]);
  expect([whatsApp.pathname, whatsApp.searchParams.get('text')]).toEqual(['/6280000000000', text]);
  const clipboard = vi.mocked(navigator.clipboard.writeText);
  await button('Copy').click();
  await expectVisible(page.getByText('Message copied.'));
  expect(clipboard).toHaveBeenCalledWith(text);
  await expectAccessibleAndFitting();
});

test("on a shared computer the message stays out of links, which the browser's history would keep", async () => {
  await signIn({ shared: true });
  await policyItem.write({ settings: { officeWhatsApp: '+6280000000000' }, invalidKeys: [] });
  await openCheck({ rank: 'cadet', signOn: '2027-01-10' });
  await button('Write to the office').click();
  expect((await hrefOf('Open in WhatsApp')).href).toBe('https://wa.me/6280000000000');
  await expectVisible(page.getByText('the message is copied, for you to paste there'));
  await expectHidden(button(/offline$/));
});

test('someone whose code did not arrive can write to the office, without their NIK', async () => {
  await openPanel();
  await requestCode();
  await button('The code did not arrive').click();
  const body = (await hrefOf('Open in mail')).searchParams.get('body');
  expect(body).toContain('My Personnel ID is C-001.');
  expect(body).not.toMatch(/\d{5}/);
});

test('the check and the message fit in Indonesian', async () => {
  await setLanguage('id-ID');
  await seedSession();
  await openCheck({ rank: 'master', shipType: 'oilTanker', signOn: '2027-01-10' }, NARROWEST);
  await goTo('/readiness?open=competency');
  await expectVisible(page.getByText('Jabatan ini biasanya memerlukan ANT I.'));
  await button('Ubah kontrak').click();
  await expectNothingCutOff();
  await button('Tulis pesan ke kantor').click();
  await expect.element(page.getByRole('region', { name: 'Pesan' })).toHaveTextContent('Jabatan: Nakhoda');
  await expectNothingCutOff();
});
