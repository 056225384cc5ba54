import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { ECDIS, STORE } from '../../steps/form';
import { NARROWEST } from '../../steps/sizes';
import { fakeBrowser } from '../harness/fake-browser';
import { link } from '../harness/link';
import { server } from '../harness/server';
import { seedSession } from '../harness/session';
import { openPanel } from '../harness/surfaces';
import { certificate } from '../steps/certificate';
import { pdfOf } from '../steps/made-files';
import { expectCount, expectHidden, expectVisible } from '../steps/page';
import { attach, CREATE, expectMessage, filesOnServer, lastSaved, openFilledForm } from '../steps/seeded-form';
import {
  button,
  choose,
  confirmation,
  expectAccessibleAndFitting,
  expectStillNeeded,
  field,
  rowAction,
  select,
  submitForReview,
  unsent,
} from '../steps/shared';

const NUMBER = '6200000001420024';
const FIVE_YEARS = 'This certificate is valid for five years from the date of issue.';
const MARK = 'Read from the scan';

const status = (text: string) => page.getByRole('status').filter({ hasText: text });

const expectStatus = (text: string) => expect.element(status(text), { timeout: 60_000 }).toBeVisible();

/** Keeps every thread that is started once the form has its file from answering, until the function is called. */
function holdReading() {
  const { promise, resolve } = Promise.withResolvers<void>();
  class HeldWorker extends Worker {
    postMessage(...args) {
      const hasFile = button('Remove file').query() || status('Reading the scan…').query();
      void Promise.resolve(hasFile && promise).then(() => super.postMessage(...args));
    }
  }
  vi.stubGlobal('Worker', HeldWorker);
  return resolve;
}

test('a form that starts from the file fills itself in, and keeps its marks but none of the text', async () => {
  await seedSession();
  await openPanel(CREATE, NARROWEST);
  await attach(await certificate({ validity: FIVE_YEARS }));
  await expectStatus(MARK);
  await expectStillNeeded(['Confirmation']);
  await expectMessage(field('Expiry Date'), /^Worked out from the scan: valid for 5 years/);
  await expect.element(page.getByRole('img', { name: 'That part of the scan' }), { timeout: 60_000 }).toHaveLength(6);
  await expectAccessibleAndFitting();

  await choose('Issuer', 'PIP Semarang');
  await expectMessage(select('Issuer'), '');
  await openPanel(CREATE);
  await expectCount(page.getByRole('img', { name: MARK }), 4);
  await expectCount(page.getByText(MARK), 1);
  expect(JSON.stringify(await fakeBrowser.storage.local.get())).not.toMatch(/1991|Fictitious\. Not|BUDI CONTOH/);
  expect(link.requests(STORE)).toEqual([]);

  await confirmation().click();
  await submitForReview();
  expect(await lastSaved()).toMatchObject({ number: NUMBER, issued_date: '2024-03-01', expired_date: '2029-03-01' });
});

test('what is typed during the reading stays and is compared, and an early confirmation is asked for again', async () => {
  await seedSession();
  await openPanel(CREATE);
  await choose('Document', 'ECDIS');
  const release = holdReading();
  await attach(await certificate());
  await expectStatus('Reading the scan…');
  await field('Document Number').fill('6200000001420042');
  await field('Expiry Date').fill('03/01/2029');
  await confirmation().click();
  release();

  await expectStatus(MARK);
  await expect.element(field('Issued Date')).toHaveValue('01 March 2024');
  await expect.element(field('Document Number')).toHaveValue('6200000001420042');
  await expectMessage(field('Expiry Date'), /^The scan says 01 March 2029\./);
  await expectVisible(page.getByText('Differs from the scan: Document Number, Expiry Date'));
  await expectStillNeeded(['Confirmation']);
  await confirmation().click();
  await expectStillNeeded([]);

  await button('Use that').first().click();
  await expect.element(field('Document Number')).toHaveValue(NUMBER);
  await expect.element(field('Document Number')).toHaveFocus();
  await button('Remove file').click();
  await expect.element(field('Issued Date')).toHaveValue('');
  await expect.element(field('Expiry Date')).toHaveValue('03 January 2029');
  await expectHidden(page.getByText('Differs from the scan'));
});

test('a scan that may be sideways cannot be saved until it has been read and set upright', async () => {
  await seedSession();
  await openFilledForm({ ...ECDIS, number: NUMBER, file: undefined });
  const release = holdReading();
  await attach(await certificate({ sideways: true }), await pdfOf('back.pdf', [0]));
  await expectVisible(page.getByText('You can save once the scan has been read'));
  await expect.element(button('Submit for Review')).toBeDisabled();
  release();
  await submitForReview();
  await lastSaved();
  const [sent] = await filesOnServer(NUMBER);
  expect((await PDFDocument.load(sent)).getPages().map((sheet) => sheet.getRotation().angle)).toEqual([90, 0]);
});

test('the wait for a reading can be given up', async () => {
  await seedSession();
  await openFilledForm({ ...ECDIS, number: NUMBER, file: undefined });
  holdReading();
  await attach(await certificate({ sideways: true }), await pdfOf('back.pdf', [0]));
  await status('Reading the scan…').getByRole('button', { name: 'Cancel' }).click();
  await submitForReview();
  expect(await lastSaved()).toMatchObject({ number: NUMBER });
});

test("a renewal warns of another kind of document and of another person's, and only offers what it says", async () => {
  await seedSession();
  await openPanel();
  await rowAction('Seafarer Medical', 'Renew');
  await expectVisible(page.getByText('Start with the file, and the form fills itself in.'));
  await attach('empty.pdf');
  await expect.element(page.getByRole('alert').filter({ hasText: 'empty.pdf' })).toBeInViewport();
  await attach(await certificate({ holder: 'DARMO WIRASENA', validity: FIVE_YEARS }));
  await expectStatus('The scan seems to be another kind of document: ECDIS.');
  await expectVisible(page.getByText("The scan seems to be another person's."));
  await expect.element(field('Document Number')).toHaveValue('');
  await expect.element(select('Issuer')).toHaveValue('Klinik Contoh Bahari');
  await expectMessage(select('Issuer'), /^From the previous certificate.*STIP Jakarta/);
  await expectVisible(button('01 March 2029 (worked out)'));
  await button(NUMBER).click();
  await expect.element(field('Document Number')).toHaveValue(NUMBER);
});

test('the scan of a document that is already held is set upright, and goes along into its renewal', async () => {
  const held = (await (await server.signIn()).row('Seafarer Medical')).latest_document;
  await seedSession();
  await openPanel(CREATE);
  await attach(
    await certificate({ title: 'SEAFARER MEDICAL CERTIFICATE', sideways: true }),
    await pdfOf('back.pdf', [0]),
  );
  await expectStatus(MARK);
  await confirmation().click();
  await expect.element(button('Submit for Review'), { timeout: 60_000 }).toBeEnabled();
  await page.getByRole('link', { name: 'Renew it' }).click();
  await expectVisible(page.getByRole('form', { name: 'Renewal Document Form' }));
  await expectVisible(page.getByText('What you entered has been carried over to this form.'));
  await expectMessage(field('Document Number'), new RegExp(`^${MARK}`));
  await expectStillNeeded(['Confirmation']);
  await confirmation().click();
  await submitForReview();
  expect(await lastSaved()).toMatchObject({ id: String(held.id), is_renewal: '1', number: NUMBER });
  await expectCount(unsent('Unfinished form'), 0);
  const [sent] = await filesOnServer(NUMBER);
  expect((await PDFDocument.load(sent)).getPages().map((sheet) => sheet.getRotation().angle)).toEqual([90, 0]);
});
