import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { addDays, addHours, format } from 'date-fns';
import { zipSync } from 'fflate';
import { certificatePdf } from '../certificates/certificate-pdf';
import type { CrewApi, WireVersion } from '../server/crew-api';
import { field } from '../steps/controls';
import { expectCounts, refresh, unsent } from '../steps/dashboard';
import { choose, STORE } from '../steps/form';
import { scanFolder } from './harness/browser/profile-scan';
import { expect, test } from './harness/fixtures';
import { pickListsOf } from './steps/filled-form';
import { choosePaths, drop, expectGroups, importEntry, openEntry, submitAll, writeFolder } from './steps/import';
import { signedInTab } from './steps/session';
import { upload } from './steps/uploads';

const inDays = (days: number) => format(addDays(new Date(), days), 'yyyy-MM-dd');
const FRESH = { issued: inDays(-20), expiry: inDays(1800), issuer: 'STIP Jakarta', place: 'Surabaya' };

const NEW = { ...FRESH, document: 'ECDIS', number: '6200000001070126' };
const ZIPPED = { ...FRESH, document: 'Engine Room Resource Management (ERM)', number: '6200000001080126' };
const TWO_SIDED = { ...FRESH, document: 'Advanced Chemical Tanker (ACT)', number: '6200000001090126' };
const CORRECTED = { ...FRESH, document: 'Advanced Oil Tanker (AOT)', number: '6200000001100126' };
const RENEWAL = { ...FRESH, document: 'Seafarer Medical Certificate', number: '6200000001110126' };
const EARLY_RENEWAL = { ...FRESH, document: 'Medical First Aid (MFA)', number: '6200000001120126' };
const PHOTO = {
  document: 'Certificate of Competency ATT III',
  number: '6200000001T37113',
  issued: '2026-04-12',
  expiry: '2031-04-12',
  issuer: 'Ditjen Perhubungan Laut',
  place: 'Jakarta',
};
/** Printed on that photo, and not a value of any field. */
const ON_THE_PHOTO = 'STCW';

function asCertificate(document: string, version: WireVersion) {
  // The server gives a date as midnight in Jakarta.
  const day = (date: string | null) => (date ? addHours(date, 7).toISOString().slice(0, 10) : undefined);
  const { number, issued_date, expired_date, issuer, city } = version;
  const dates = { issued: day(issued_date), expiry: day(expired_date) };
  return { document, number: number ?? undefined, ...dates, issuer: issuer?.name, place: city?.name };
}

async function latestVersions(api: CrewApi) {
  const rows = (await api.list()).dataTableData;
  return rows.map(({ master_document, latest_document }) => ({
    ...latest_document,
    certificate: asCertificate(master_document.name, latest_document),
  }));
}

test.use({ freshProfile: true });

test('a mixed folder is imported with no link, outlasts a restart, and reaches the server once', async ({
  extension,
  server,
  faultProxy,
  tempDir,
}) => {
  const api = await server.signIn();
  const before = await latestVersions(api);
  const onFile = before.find(({ certificate }) => certificate.document === 'Medical Care');
  // A PDF's text is compressed, so this can be on the disk only if what was read is stored.
  const remark = randomBytes(10).toString('hex');
  const files = {
    'scan 1.pdf': await certificatePdf({ ...NEW, remark }),
    'scan 2.pdf': await certificatePdf({ ...CORRECTED, issuer: undefined }),
    'scan 3.pdf': await certificatePdf(RENEWAL),
    'scan 4.pdf': await certificatePdf(EARLY_RENEWAL),
    'scan 5.pdf': await certificatePdf({ document: '', ...onFile?.certificate }),
    'scan 6.pdf': await certificatePdf(['TOKO CONTOH', 'Receipt', 'Coffee and two rolls', 'Total Rp 45.000']),
    'scan 7.pdf': await readFile(upload('password-protected.pdf')),
    'tanker/card back.pdf': await certificatePdf(['This card remains the property of the training centre.']),
    'tanker/card front.pdf': await certificatePdf(TWO_SIDED),
    'from the agent.zip': zipSync({ 'a.pdf': await certificatePdf(ZIPPED), '__MACOSX/._a.pdf': new Uint8Array(9) }),
    'IMG_0412.jpg': await readFile('tests/fixtures/scans/competency-photo.jpg'),
    'Thumbs.db': 'thumbnails',
  };
  const folder = await writeFolder(join(tempDir, 'My documents'), files);
  const asRead = ['Needs you (4)', 'Ready to send (5)', 'Skipped (1)'];

  let page = await signedInTab(extension, server);
  await expectCounts(page, [14, 2, 4, 2]);
  await pickListsOf(page);
  faultProxy.goDown();

  await test.step('the folder is dropped on the dashboard and read, and no request leaves', async () => {
    const requested: string[] = [];
    extension.context.on('request', (request) => requested.push(request.url()));
    await drop(page, folder);
    await expectGroups(page, asRead);
    expect(requested.filter((url) => url.endsWith('.onnx'))).not.toEqual([]);
    expect(requested.filter((url) => !/^(blob:)?chrome-extension:|^data:/.test(url))).toEqual([]);
    await expect.poll(() => page.workers(), { message: 'the models are freed' }).toEqual([]);
  });

  await test.step('only the proposed values are stored', async () => {
    const stored = await extension.evaluate(async () =>
      JSON.stringify([await chrome.storage.local.get(), await chrome.storage.session.get()]),
    );
    expect(stored).toContain(PHOTO.number);
    expect(stored).not.toContain(ON_THE_PHOTO);
    await extension.quit();
    const found = await scanFolder(extension.profileDir, { remark, number: NEW.number });
    expect(Object.keys(found)).toEqual(['number']);
  });

  await test.step('after a restart the list is as it was, and one entry is corrected', async () => {
    await extension.launch();
    page = await extension.openTab();
    await unsent(page, 'Import list').getByRole('link', { name: 'Continue' }).click();
    await expectGroups(page, asRead);
    await expect(importEntry(page, 'Medical Care')).toContainText('Already on file');
    await expect(importEntry(page, RENEWAL.document)).toContainText('Renewal');
    await expect(importEntry(page, 'scan 6.pdf')).toContainText('Not recognised');
    await expect(importEntry(page, 'scan 7.pdf')).toContainText('password');
    await expect(importEntry(page, CORRECTED.document)).toContainText('Incomplete');

    await openEntry(page, CORRECTED.document);
    await expect(field(page, 'Document Number')).toHaveAccessibleDescription(/Read from the scan/);
    await choose(page, 'Issuer', CORRECTED.issuer);
    await page.getByRole('button', { name: 'Done' }).click();
    await importEntry(page, EARLY_RENEWAL.document).getByLabel('Send when renewal opens').click();
    await expectGroups(page, ['Needs you (2)', 'Ready to send (7)', 'Skipped (1)']);
  });

  await test.step('what is complete waits for the link, and the rest stays', async () => {
    await submitAll(page);
    await expectGroups(page, ['Needs you (2)', 'Skipped (1)']);
    await page.getByRole('link', { name: 'Dashboard' }).first().click();
    await expect(unsent(page)).toHaveCount(8);
    faultProxy.comeBack();
    await refresh(page);
    await expect(unsent(page)).toHaveText([/Import list/, /Medical First Aid.*renewal opens/i], { timeout: 90_000 });
  });

  const after = await latestVersions(api);
  const sent = after.filter(({ id }) => !before.some((version) => version.id === id));
  const expected = [NEW, ZIPPED, TWO_SIDED, CORRECTED, RENEWAL, PHOTO];
  await test.step('the server has exactly the right documents', async () => {
    expect(new Set(sent.map(({ certificate }) => certificate))).toEqual(new Set(expected));
    expect(sent.map(({ approval_status }) => approval_status)).toEqual(expected.map(() => 'requested'));
    expect(after, 'the renewal adds no row').toHaveLength(before.length + expected.length - 1);
    const fileOf = ({ number }: { number: string }) =>
      api.fileBytes(Number(sent.find((version) => version.number === number)?.id));
    expect((await fileOf(NEW)).equals(files['scan 1.pdf'])).toBe(true);
    expect((await PDFDocument.load(await fileOf(TWO_SIDED))).getPageCount()).toBe(2);
    expect((await PDFDocument.load(await fileOf(PHOTO))).getPageCount()).toBe(1);
  });

  await test.step('importing the folder again leaves nothing to send', async () => {
    await page.getByRole('link', { name: 'Import Documents' }).click();
    await choosePaths(page, 'Choose a folder', folder);
    await expectGroups(page, ['Needs you (2)', 'Skipped (8)']);
    await expect(page.getByRole('button', { name: 'Submit all for Review' })).toHaveCount(0);
    expect(faultProxy.requests(STORE)).toHaveLength(expected.length);
  });
});
