import assert from 'node:assert';
import type { Page } from '@playwright/test';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from './harness/fixtures';
import { CREW_WITH_DOCUMENTS as CREW } from './harness/server/crew';
import { expectNothingCutOff } from './steps/cut-off';
import { closeMenu, savedBy } from './steps/dashboard';
import { readEvents } from './steps/export';
import { choose, ECDIS, field, select } from './steps/form';
import { expectVerdictLine } from './steps/readiness';
import { expectTitle, typeCode } from './steps/sign-in';

test.use({ locale: 'id-ID' });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const cards = (page: Page) => page.getByRole('list', { name: 'Dokumen', exact: true }).getByRole('listitem');

/** In the panel's own 360 px, and in the 320 px that it can be dragged down to. */
async function expectFitting(panel: Page) {
  await expectNothingCutOff(panel);
  const devtools = await panel.context().newCDPSession(panel);
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 320,
    height: 665,
    deviceScaleFactor: 0,
    mobile: false,
  });
  await expect.poll(() => panel.evaluate(() => innerWidth)).toBe(320);
  await expectNothingCutOff(panel);
  await devtools.send('Emulation.clearDeviceMetricsOverride');
  await devtools.detach();
}

async function requestCode(page: Page) {
  await field(page, 'NIP').fill(CREW.nip);
  await field(page, 'NIK').fill(CREW.nik);
  await button(page, 'Minta OTP').click();
}

function expectCounts(page: Page, active: number) {
  return expect(page.getByRole('region', { name: 'Ringkasan' }).getByRole('button')).toHaveText([
    `Aktif ${active}`,
    'Di bawah 1 Bulan 2',
    'Di bawah 2 Minggu 4',
    'Kedaluwarsa 2',
  ]);
}

async function visit(page: Page, route: string, title: string) {
  await page.evaluate((hash) => location.assign(hash), `#${route}`);
  await expectTitle(page, title);
}

test('in an Indonesian browser the main job runs in Indonesian, with nothing cut off', async ({
  extension,
  server,
}) => {
  const signedOutPopup = await extension.openPopup();
  await expect(signedOutPopup).toHaveTitle('Layanan Mandiri Dokumen Kru');
  await expectNothingCutOff(signedOutPopup);
  const panel = await extension.pageOpenedBy('sidepanel.html', () => button(signedOutPopup, 'Masuk').click());
  await expect(panel.locator('html')).toHaveAttribute('lang', 'id');
  await expect(button(panel, 'Minta OTP')).toBeVisible();
  await expectFitting(panel);
  await requestCode(panel);
  await expect(panel.getByText('Masukkan kode OTP Anda.')).toBeVisible();
  await expectFitting(panel);
  await typeCode(panel, await server.nextCode(CREW));

  await expectCounts(panel, 14);
  await expect(panel).toHaveTitle('Dasbor');
  await expectFitting(panel);
  await expect
    .poll(async () => (await extension.badge()).title)
    .toBe('Layanan Mandiri Dokumen Kru\nKedaluwarsa: 2\nDi bawah 2 Minggu: 4\nDi bawah 1 Bulan: 2');

  await panel.getByRole('link', { name: 'Buat Dokumen' }).click();
  await choose(panel, 'Dokumen', ECDIS.document);
  await expect(field(panel, 'Nomor Dokumen')).toBeVisible();
  await expectFitting(panel);
  await field(panel, 'Nomor Dokumen').fill(ECDIS.number);
  await field(panel, 'Tanggal Terbit').fill(ECDIS.issued);
  await field(panel, 'Tanggal Berakhir').fill('1 Maret 2039');
  await button(panel, 'Buka kalender untuk Tanggal Terbit').click();
  await expect(button(panel, '15 Maret 2024')).toBeVisible();
  await expect(panel.getByRole('dialog').getByText('Maret 2024')).toBeVisible();
  await expectFitting(panel);
  await button(panel, '15 Maret 2024').click();
  await choose(panel, 'Penerbit', ECDIS.issuer);
  await choose(panel, 'Tempat Terbit', ECDIS.place);
  await panel.getByLabel('Berkas Dokumen', { exact: true }).setInputFiles(ECDIS.file);
  await expect(button(panel, 'Hapus berkas')).toBeVisible();
  await panel.getByRole('checkbox', { name: /^Saya menyatakan/ }).check();
  await expectFitting(panel);
  await button(panel, 'Ajukan Verifikasi').click();

  await expect(panel.getByText('Dokumen berhasil dikirim ke pemeriksa')).toBeVisible();
  await panel.getByRole('searchbox').fill(ECDIS.number);
  await expect(cards(panel)).toHaveText([/Menunggu verifikasi/]);
  await expect(cards(panel)).toContainText('01 Maret 2039');
  await expectFitting(panel);

  const { dataTableData } = await (await server.signIn()).list();
  const saved = dataTableData.find(({ latest_document }) => latest_document.number === ECDIS.number);
  assert(saved);
  await server.review('verify', saved.latest_document.id);
  await button(panel, 'Muat ulang').click();
  await expect(cards(panel)).toContainText('Terverifikasi');
  const popup = await extension.openPopup();
  await expectCounts(popup, 15);
  await expectNothingCutOff(popup);
});

test('the other screens and the menus fit in Indonesian', async ({ extension, server }) => {
  const panel = await extension.openPanel();
  await requestCode(panel);
  await typeCode(panel, await server.nextCode(CREW));
  await expectCounts(panel, 14);
  await panel.getByLabel('Baris per halaman').selectOption('30');
  await expectFitting(panel);
  for (const menu of ['Urutkan', 'Berkas offline', 'Ekspor', /^Tindakan untuk/]) {
    await button(panel, menu).first().click();
    await expectFitting(panel);
    await closeMenu(panel);
  }
  await button(panel, /^Tindakan untuk/)
    .first()
    .click();
  await panel.getByRole('menuitem', { name: 'Riwayat' }).click();
  await expect(panel.getByText('Versi 1')).toBeVisible();
  await expectFitting(panel);

  await visit(panel, '/', 'Dasbor');
  await cards(panel).getByText('Perpanjang', { exact: true }).first().click();
  await panel.getByText('Dokumen Saat Ini').click();
  await expect(panel.getByText('Info Perpanjangan')).toBeVisible();
  await expectFitting(panel);

  await visit(panel, '/readiness', 'Siap Berlayar');
  await button(panel, '11 bulan').click();
  await expect(panel.getByText(/^Belum siap berlayar/)).toBeVisible();
  await expectFitting(panel);
  for (const [route, title] of Object.entries({ '/preferences': 'Preferensi', '/account': 'Akun', '/': 'Dasbor' })) {
    await visit(panel, route, title);
    await expectFitting(panel);
  }
  await button(panel, 'Ekspor').click();
  await panel.getByRole('menuitem', { name: 'Paket dokumen (.zip)' }).click();
  await expect(button(panel, 'Kemas 22 berkas')).toBeVisible();
  await expectFitting(panel);
  await button(panel, 'Batal').click();
  await visit(panel, '/settings/endpoint', 'Pengaturan Endpoint API');
  await expectFitting(panel);
});

test('the dashboard shows its cards, the verdict and two documents at once, and exports in Indonesian', async ({
  extension,
  server,
}) => {
  const panel = await extension.openPanel();
  await requestCode(panel);
  await typeCode(panel, await server.nextCode(CREW));
  await expectCounts(panel, 14);
  const tab = await extension.openTab('/readiness');
  await button(tab, '6 bulan').click();
  await expectVerdictLine(panel, 'Belum siap: perpanjang 11 dokumen');
  await expect(cards(panel).nth(1)).toBeInViewport({ ratio: 1 });
  await button(panel, 'Kedaluwarsa 2').click();
  await expect(button(panel, 'Tampilkan semua')).toBeVisible();
  await expect(panel.getByRole('region', { name: 'Ringkasan' })).toBeInViewport({ ratio: 1 });
  await expect(cards(panel).nth(1)).toBeInViewport({ ratio: 1 });
  await expectFitting(panel);

  await visit(tab, '/', 'Dasbor');
  const exported = async (name: string) => {
    await button(tab, 'Ekspor').click();
    return (await savedBy(tab, () => tab.getByRole('menuitem', { name }).click())).bytes;
  };
  const [headings] = await readSheet(await exported('Lembar kerja (.xlsx)'));
  expect(headings?.slice(0, 3)).toEqual(['Kategori', 'Nama Dokumen', 'Nomor Dokumen']);
  expect(readEvents(await exported('Kalender (.ics)'))).toContainEqual(
    expect.objectContaining({ summary: 'Masa berlaku Passport berakhir' }),
  );
});

test('a switch of language keeps what was typed, and reaches dates and the badge', async ({ extension, server }) => {
  const panel = await extension.openPanel();
  await field(panel, 'NIP').fill(CREW.nip);
  await field(panel, 'NIK').fill(CREW.nik);
  await select(panel, 'Bahasa').selectOption('English');
  await expect(field(panel, 'Personnel ID')).toHaveValue(CREW.nip);
  await expect(field(panel, 'NIK')).toHaveValue(CREW.nik);
  await button(panel, 'Request OTP').click();
  await typeCode(panel, await server.nextCode(CREW));
  await expect.poll(async () => (await extension.badge()).title).toContain('Expired: 2');

  await panel.getByRole('link', { name: 'Create Document' }).click();
  await choose(panel, 'Document', ECDIS.document);
  await field(panel, 'Issued Date').fill('17/08/2024');
  await field(panel, 'Document Number').fill(ECDIS.number);
  await expect(field(panel, 'Issued Date')).toHaveValue('17 August 2024');

  await select(await extension.openOptions(), 'Language').selectOption('Same as the browser');
  await expect(field(panel, 'Tanggal Terbit')).toHaveValue('17 Agustus 2024');
  await expect(field(panel, 'Nomor Dokumen')).toHaveValue(ECDIS.number);
  await expect.poll(async () => (await extension.badge()).title).toContain('Kedaluwarsa: 2');
});
