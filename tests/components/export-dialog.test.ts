import { PDFDocument } from '@cantoo/pdf-lib';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { savedForms } from '@/lib/form/stored';
import { askWorker } from '@/lib/messages/ask-worker';
import { keptFiles } from '@/lib/offline/stored';
import { planItem } from '@/lib/readiness/stored';
import { NARROWEST } from '../steps/sizes';
import { settle } from './harness/activity';
import { setLanguage } from './harness/device';
import { answer, link } from './harness/link';
import { seedForm } from './harness/saved-forms';
import { server } from './harness/server';
import { currentOwner, seedSession } from './harness/session';
import { openPanel } from './harness/surfaces';
import { rowNamed, seedEditedList } from './steps/documents';
import { noise, pdfOf } from './steps/made-files';
import { expectCount, expectTexts, expectVisible, savedBy } from './steps/page';
import { bytesOf } from './steps/seeded-form';
import { button, chooseExport, expectAccessibleAndFitting, expectNothingCutOff, keepOffline } from './steps/shared';

const FILE_CALL = /^GET \/files\//;
const dialog = () => page.getByRole('dialog');
const box = (name: string) => dialog().getByRole('checkbox', { name, exact: true });
const pageCountOf = async (file: File) => (await PDFDocument.load(await file.arrayBuffer())).getPageCount();

function seedOnly(names: string[]) {
  return seedEditedList((list) => list.splice(0, list.length, ...names.map((name) => rowNamed(list, name))));
}

test('with no rank, the newest of what is not private is ticked, and the rest is labelled', async () => {
  await seedSession();
  await openPanel();
  await chooseExport('One PDF');
  await expect.element(dialog()).toHaveTextContent('Choose a rank in Ready to Sail');
  await expect.element(box('All documents')).toHaveFocus();
  await expect.element(box('Passport')).toBeChecked();
  await expect.element(box('Advanced Fire Fighting (AFF)')).toBeChecked();
  await expect.element(box('Survival Craft and Rescue Boats (SCRB) Unverified')).toBeChecked();
  for (const name of [
    'Family Card (Kartu Keluarga)',
    "Seaman's Book (Buku Pelaut) Expired",
    'Survival Craft and Rescue Boats (SCRB)',
    'Advanced Fire Fighting (AFF) Unverified · Rejected',
  ]) {
    await expect.element(box(name)).not.toBeChecked();
  }
  await expectAccessibleAndFitting();
});

test('with a rank, the pack starts from what the job requires', async () => {
  await planItem(await seedSession()).update((plan) => ({ ...plan, rank: 'thirdOfficer', shipType: 'cargoShip' }));
  await openPanel();
  await chooseExport('Document pack');
  await expect.element(dialog()).toHaveTextContent('what your job as Third Officer requires');
  await expect.element(box('Passport')).toBeChecked();
  await expect.element(box('GMDSS Radio Operator Unverified')).toBeChecked();
  await expect.element(box('Basic Oil and Chemical Tanker (BOCT)')).not.toBeChecked();
  await expect.element(box("Seaman's Book (Buku Pelaut) Expired")).not.toBeChecked();
  const lacks = dialog().getByRole('status');
  await expect.element(lacks).toHaveTextContent("Expired: Seaman's Book");
  await box('Passport').click();
  await expect.element(lacks).toHaveTextContent('Not ticked: Passport');
  await expectAccessibleAndFitting();
});

test("a new hire's file in the outbox is packed with no link, in English unless the user chooses otherwise", async () => {
  await seedOnly([]);
  const owner = await currentOwner();
  link.goDown();
  const scan = await pdfOf('scan.pdf', [1000]);
  const values = { number: 'X7654321', issuedDate: '2026-12-01', expiryDate: '2036-12-01' };
  const { id } = await seedForm({ document: 'US C1/D' }, scan);
  const form = await savedForms(owner).entry(id).read();
  const work = {
    kind: 'save',
    form,
    values: { ...form.entries, ...values },
    issuer: null,
    place: null,
    forReview: true,
  };
  await askWorker('queueWork', { sessionId: owner.sessionId, id, work });
  setLanguage('id');
  await openPanel();
  await chooseExport('Paket dokumen', 'Ekspor');
  await expect
    .element(box('US C1/D Visa Belum terverifikasi'))
    .toHaveAccessibleDescription(/^X7654321 · Berakhir 01 Desember 2036/);
  const packed = async () => unzipSync(await bytesOf(await savedBy(() => button('Kemas 1 berkas').click())));
  const files = await packed();
  expect(Object.keys(files)).toEqual([expect.stringMatching(/^Travel\/US C1-D Visa - Unverified\.pdf$/), 'Index.xlsx']);
  expect(Object.values(files)[0]).toEqual(await bytesOf(scan));

  await dialog().getByRole('button', { name: 'Kembali' }).click();
  await box('Indeks berbahasa Indonesia').click();
  expect(Object.keys(await packed())).toContain('Indeks.xlsx');
});

test('a new hire can pack a document that is still waiting', async () => {
  await seedOnly(['GMDSS']);
  await openPanel();
  await chooseExport('Document pack');
  await expect.element(box('GMDSS Radio Operator Unverified')).toBeChecked();
  const pack = await savedBy(() => button('Pack 1 file').click());
  expect(await pack.text()).toContain('GMDSS Radio Operator - Unverified.pdf');
});

test('with no link the PDF holds the kept files, and trying again adds the rest', async () => {
  const id = String((await (await server.signIn()).row('Passport')).id);
  await seedOnly(['Passport', 'Typhoid']);
  const owner = await currentOwner();
  await askWorker('keepOffline', { sessionId: owner.sessionId, documentIds: [id] });
  await vi.waitUntil(async () => Object.keys(await keptFiles(owner).read()).length, { timeout: 15_000 });
  link.goDown();
  await openPanel();
  await chooseExport('One PDF');
  await expect.element(dialog()).toHaveTextContent('1 file to download');
  expect(await pageCountOf(await savedBy(() => button('Join 2 files').click()))).toBe(2);
  await expectTexts(dialog().getByRole('listitem'), ['Typhoid Vaccination']);
  await expect.element(dialog()).toHaveTextContent('Not on this computer, and there is no link to fetch it.');
  await expectAccessibleAndFitting();

  link.comeBack();
  expect(await pageCountOf(await savedBy(() => dialog().getByRole('button', { name: 'Try Again' }).click()))).toBe(3);
});

test('cancelling saves nothing and keeps the choices, and a file that cannot be read makes no PDF', async () => {
  await seedOnly(['Passport']);
  await openPanel();
  await chooseExport('One PDF');
  const saving = vi.spyOn(HTMLAnchorElement.prototype, 'click');
  await dialog().getByRole('textbox').fill('PT Samudra');
  const stalled = link.hold(FILE_CALL);
  await button('Join 1 file').click();
  await stalled.reached;
  await button('Cancel').click();
  stalled.release();
  await settle();
  await expect.element(dialog().getByRole('textbox')).toHaveValue('PT Samudra');

  link.once(FILE_CALL, answer({ status: 200, body: new Blob(['%PDF-1.7\n1 0 obj']) }));
  await button('Join 1 file').click();
  await expect.element(dialog().getByRole('alert')).toHaveTextContent('No PDF was saved');
  await expect.element(dialog()).toHaveTextContent('A damaged file cannot be joined');
  expect(saving).not.toHaveBeenCalled();
});

test('a PDF that cannot be made small enough says so, in Indonesian too', async () => {
  await seedOnly(['Passport', 'Typhoid', 'Yellow Fever', 'Medical Care', 'Basic Safety', 'Medical First']);
  link.always(FILE_CALL, answer({ status: 200, body: await noise('', 1600) }));
  setLanguage('id');
  await openPanel('/', NARROWEST);
  await chooseExport('Satu PDF', 'Ekspor');
  await expectVisible(button('Gabung 6 berkas'));
  await expectNothingCutOff();
  const saved = await savedBy(async () => {
    await button('Gabung 6 berkas').click();
    await expect.element(dialog(), { timeout: 60_000 }).toHaveTextContent('Ukurannya masih di atas 5,0 MB');
  });
  expect(saved.size).toBeGreaterThan(5 * 1024 * 1024);
  await dialog().getByRole('button', { name: 'Kembali' }).click();
  await expect.element(box('Passport')).toBeChecked();
});

test('a narrow panel packs chosen files, cancels, and makes do with kept files offline', async () => {
  await seedSession();
  await openPanel();
  await keepOffline('Passport');
  await chooseExport('Document pack (.zip)');
  await box('All documents').click();
  await expect.element(box('All documents')).toBeChecked();
  await box('All documents').click();
  await expect.element(button('Pack 0 files')).toBeDisabled();
  for (const name of ['Passport', 'Medical Care', 'Typhoid']) await dialog().getByRole('checkbox', { name }).click();
  await expect.element(dialog()).toHaveTextContent('2 files to download');
  await expectAccessibleAndFitting();

  // `savedBy` takes exactly one file, so the cancelled pack saved none.
  const pack = await savedBy(async () => {
    const stalled = link.hold('GET /api/cdss/get-document-url');
    await button('Pack 3 files').click();
    await stalled.reached;
    await expectTexts(dialog().getByRole('status'), ['Getting file 2 of 3']);
    await expectAccessibleAndFitting();
    await button('Cancel').click();
    link.goDown();
    stalled.release();
    await button('Pack 3 files').click();
  });
  expect(Object.keys(unzipSync(await bytesOf(pack)))).toEqual([
    expect.stringMatching(/\/Passport - expires/),
    'Index.xlsx',
    'Missing files.txt',
  ]);
  await expectCount(dialog().getByRole('listitem'), 2);
  await expectAccessibleAndFitting();
  await dialog().getByRole('button', { name: 'Close' }).click();
  await expect.element(button(/^Export$/)).toHaveFocus();
});
