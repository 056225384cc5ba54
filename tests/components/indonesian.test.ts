import ICAL from 'ical.js';
import { readSheet } from 'read-excel-file/universal';
import { beforeEach, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { CREW_WITH_DOCUMENTS as CREW } from '../server/crew';
import { ECDIS } from '../steps/form';
import { NARROWEST, PANEL_SIZE } from '../steps/sizes';
import { settle } from './harness/activity';
import { resize, setLanguage } from './harness/device';
import { seedSession } from './harness/session';
import { goTo, openPanel, openTab } from './harness/surfaces';
import { upload } from './harness/uploads';
import { summary } from './steps/documents';
import { expectCount, expectTexts, expectVisible, savedBy } from './steps/page';
import { sentCode } from './steps/sent-code';
import {
  button,
  choose,
  closeMenu,
  expectNothingCutOff,
  expectTitle,
  expectVerdictLine,
  field,
  rows,
  select,
  typeCode,
} from './steps/shared';
import { menuItem } from './steps/table';

const cards = () => rows('Dokumen');

beforeEach(() => setLanguage('id-ID'));

/** In the 320 px that the panel can be dragged down to, and in its own 360 px. */
async function expectFitting() {
  for (const size of [NARROWEST, PANEL_SIZE]) {
    await resize(size);
    await expectNothingCutOff();
  }
}

async function visit(route: string, title: string) {
  await goTo(route);
  await expectTitle(title);
}

test('signing in fits, and a switch of language keeps what was typed', async () => {
  await openPanel();
  await expectVisible(button('Minta OTP'));
  await expectFitting();
  await field('NIP').fill(CREW.nip);
  await field('NIK').fill(CREW.nik);
  await select('Bahasa').selectOptions('English');
  await expect.element(field('Personnel ID')).toHaveValue(CREW.nip);
  await expect.element(field('NIK')).toHaveValue(CREW.nik);
  await select('Language').selectOptions('Same as the browser');
  await button('Minta OTP').click();
  await expectVisible(page.getByText('Masukkan kode OTP Anda.'));
  await expectFitting();
  await typeCode(await sentCode());
  await expectCount(cards(), 10);
  await expectFitting();
});

test('the form fits, with its calendar and a file, and so does the document once sent', async () => {
  await seedSession();
  await openPanel('/document/create');
  await choose('Dokumen', ECDIS.document);
  await expectVisible(field('Nomor Dokumen'));
  await expectFitting();
  await field('Nomor Dokumen').fill(ECDIS.number);
  await field('Tanggal Terbit').fill(ECDIS.issued);
  await field('Tanggal Berakhir').fill('1 Maret 2039');
  await button('Buka kalender untuk Tanggal Terbit').click();
  await expectVisible(button('15 Maret 2024'));
  await expectVisible(page.getByRole('dialog').getByText('Maret 2024'));
  await expectFitting();
  await button('15 Maret 2024').click();
  await choose('Penerbit', ECDIS.issuer);
  await choose('Tempat Terbit', ECDIS.place);
  await page.getByLabelText('Berkas Dokumen', { exact: true }).upload(await upload(ECDIS.file));
  await expectVisible(button('Hapus berkas'));
  await page.getByRole('checkbox', { name: /^Saya menyatakan/ }).click();
  await expectFitting();
  await button('Ajukan Verifikasi').click();

  await expectVisible(page.getByText('Dokumen berhasil dikirim ke pemeriksa'));
  await page.getByRole('searchbox').fill(ECDIS.number);
  await expectTexts(cards(), [/Menunggu verifikasi/]);
  await expectFitting();
});

test('every document, the menus and the history fit', async () => {
  await seedSession();
  await openPanel();
  await page.getByLabelText('Baris per halaman').selectOptions('30');
  await expectCount(cards(), 25);
  await expectFitting();
  await button(/^Rincian Advanced Fire/).click();
  await expectFitting();
  for (const menu of ['Tampilan', 'Ekspor', /^Tindakan untuk/]) {
    await button(menu).first().click();
    await expectVisible(page.getByRole('menu'));
    await expectFitting();
    await closeMenu();
  }
  await button(/^Tindakan untuk/)
    .first()
    .click();
  await menuItem('Riwayat').click();
  await expectVisible(page.getByText('Versi 1'));
  await expectFitting();
});

test('the other screens fit', async () => {
  await seedSession();
  await openPanel();
  await cards().getByText('Perpanjang', { exact: true }).first().click();
  await page.getByText('Dokumen Saat Ini').click();
  await expectVisible(page.getByText('Info Perpanjangan'));
  await expectFitting();

  await visit('/readiness', 'Siap Berlayar');
  await button('11 bulan').click();
  await expectVisible(page.getByText(/^Belum siap berlayar/));
  await expectFitting();
  for (const [route, title] of Object.entries({
    '/sea-service': 'Masa Layar',
    '/preferences': 'Preferensi',
    '/account': 'Informasi Akun',
    '/': 'Dasbor',
  })) {
    await visit(route, title);
    await expectFitting();
  }
  await button('Ekspor').click();
  await menuItem('Paket dokumen (.zip)').click();
  await expectVisible(button('Kemas 19 berkas'));
  await expectFitting();
  await button('Batal').click();
  await visit('/settings/endpoint', 'Pengaturan Endpoint API');
  await expectFitting();
});

test('the dashboard shows its cards, the verdict, what needs the user and five documents at once', async () => {
  await seedSession();
  await openPanel('/readiness');
  await button('6 bulan').click();
  await settle();
  await openPanel();
  await expectVerdictLine('Naik kapal hari ini · 11 dari 25 beres');
  await expectVisible(page.getByRole('heading', { name: /^Perlu diurus/ }));
  await expect.element(cards().nth(4)).toBeInViewport({ ratio: 1 });
  await button('Kedaluwarsa 2').click();
  await expectVisible(button('Tampilkan semua'));
  await expect.element(summary('Ringkasan')).toBeInViewport({ ratio: 1 });
  await expect.element(cards().nth(1)).toBeInViewport({ ratio: 1 });
  await expectFitting();
});

test('the spreadsheet and the calendar are exported in Indonesian', async () => {
  async function exported(format: string) {
    await button('Ekspor').click();
    return savedBy(() => page.getByRole('menuitem', { name: format }).click());
  }
  await seedSession();
  await openTab();
  const [, headings] = await readSheet(await exported('Lembar kerja (.xlsx)'));
  expect(headings.slice(0, 3)).toEqual(['Kategori', 'Nama Dokumen', 'Nomor Dokumen']);
  const calendar = ICAL.Component.fromString(await (await exported('Kalender (.ics)')).text());
  expect(calendar.getAllSubcomponents('vevent').map((event) => event.getFirstPropertyValue('summary'))).toContain(
    'Masa berlaku Passport berakhir',
  );
});
