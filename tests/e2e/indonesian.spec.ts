import assert from 'node:assert';
import type { Page } from '@playwright/test';
import { CREW_WITH_DOCUMENTS as CREW } from '../server/crew';
import { expectNothingCutOff } from '../steps/accessibility';
import { field, select } from '../steps/controls';
import { choose, ECDIS } from '../steps/form';
import { typeCode } from '../steps/sign-in';
import { expect, test } from './harness/fixtures';
import { signedInPanel } from './steps/session';

test.use({ locale: 'id-ID' });
// One after the other, so that they share a browser in this language.
test.describe.configure({ mode: 'default' });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const cards = (page: Page) => page.getByRole('region', { name: 'Dokumen', exact: true }).getByRole('listitem');

function expectCounts(page: Page, active: number) {
  return expect(page.getByRole('region', { name: 'Ringkasan' }).getByRole('button')).toHaveText([
    `Aktif ${active}`,
    'Di bawah 1 Bulan 2',
    'Di bawah 2 Minggu 4',
    'Kedaluwarsa 2',
  ]);
}

test('in an Indonesian browser the main job runs in Indonesian, and the popup cuts nothing off', async ({
  extension,
  server,
}) => {
  const signedOutPopup = await extension.openPopup();
  await expect(signedOutPopup).toHaveTitle('Layanan Mandiri Dokumen Kru');
  await expectNothingCutOff(signedOutPopup);
  const panel = await extension.pageOpenedBy('sidepanel.html', () => button(signedOutPopup, 'Masuk').click());
  await expect(panel.locator('html')).toHaveAttribute('lang', 'id');
  await field(panel, 'NIP').fill(CREW.nip);
  await field(panel, 'NIK').fill(CREW.nik);
  await button(panel, 'Minta OTP').click();
  await typeCode(panel, await server.nextCode(CREW));

  await expectCounts(panel, 14);
  await expect(panel).toHaveTitle('Dasbor');
  await expect
    .poll(async () => (await extension.badge()).title)
    .toBe('Layanan Mandiri Dokumen Kru\nKedaluwarsa: 2\nDi bawah 2 Minggu: 4\nDi bawah 1 Bulan: 2\nPerlu diurus: 9');

  await panel.getByRole('link', { name: 'Buat Dokumen' }).click();
  await choose(panel, 'Dokumen', ECDIS.document);
  await field(panel, 'Nomor Dokumen').fill(ECDIS.number);
  await field(panel, 'Tanggal Terbit').fill(ECDIS.issued);
  await field(panel, 'Tanggal Berakhir').fill('1 Maret 2039');
  await choose(panel, 'Penerbit', ECDIS.issuer);
  await choose(panel, 'Tempat Terbit', ECDIS.place);
  await panel.getByLabel('Berkas Dokumen', { exact: true }).setInputFiles(ECDIS.file);
  await expect(button(panel, 'Hapus berkas')).toBeVisible();
  await panel.getByRole('checkbox', { name: /^Saya menyatakan/ }).check();
  await button(panel, 'Ajukan Verifikasi').click();

  await expect(panel.getByText('Dokumen berhasil dikirim ke pemeriksa')).toBeVisible();
  await panel.getByRole('searchbox').fill(ECDIS.number);
  await expect(cards(panel)).toHaveText([/Menunggu verifikasi/]);
  await expect(cards(panel)).toContainText('01 Maret 2039');

  const { dataTableData } = await (await server.signIn()).list();
  const saved = dataTableData.find(({ latest_document }) => latest_document.number === ECDIS.number);
  assert(saved);
  await server.decide(saved.latest_document.id, 'approved');
  await button(panel, 'Muat ulang').click();
  await expect(cards(panel)).toContainText('Terverifikasi');
  const popup = await extension.openPopup();
  await expectCounts(popup, 15);
  await expectNothingCutOff(popup);
});

test('a switch of language keeps what was typed, and reaches dates and the badge', async ({ extension, server }) => {
  const options = await extension.openOptions();
  await select(options, 'Bahasa').selectOption('English');
  const panel = await signedInPanel(extension, server);
  await expect.poll(async () => (await extension.badge()).title).toContain('Expired: 2');

  await panel.getByRole('link', { name: 'Create Document' }).click();
  await choose(panel, 'Document', ECDIS.document);
  await field(panel, 'Issued Date').fill('17/08/2024');
  await field(panel, 'Document Number').fill(ECDIS.number);
  await expect(field(panel, 'Issued Date')).toHaveValue('17 August 2024');

  await select(options, 'Language').selectOption('Same as the browser');
  await expect(field(panel, 'Tanggal Terbit')).toHaveValue('17 Agustus 2024');
  await expect(field(panel, 'Nomor Dokumen')).toHaveValue(ECDIS.number);
  await expect.poll(async () => (await extension.badge()).title).toContain('Kedaluwarsa: 2');
});
