import type { Texts } from '../catalogue';
import { amount } from './amount';

export const exporting: Texts['exporting'] = {
  title: 'Ekspor',
  saved: (name) => `${name} tersimpan`,
  failed: 'Gagal mengekspor',
  calendar: {
    item: 'Kalender (.ics)',
    fileName: 'Tanggal berakhir dokumen',
    empty: 'Tidak ada dokumen terverifikasi yang memiliki tanggal berakhir',
    summary: (name) => `Masa berlaku ${name} berakhir`,
    warning: (name, days) => `Masa berlaku ${name} berakhir ${amount(days, 'hari')} lagi`,
    description: (date) => `Berlaku sampai ${date}. Ekspor kalender lagi setelah dokumen diperpanjang.`,
  },
  spreadsheet: {
    item: 'Lembar kerja (.xlsx)',
    fileName: 'Daftar dokumen',
    statusOn: (date) => `Status per ${date}`,
    unverified: 'Belum terverifikasi',
    latest: 'Pengajuan Terakhir',
    file: 'Berkas',
  },
  pack: {
    item: 'Paket dokumen (.zip)',
    title: 'Paket dokumen',
    intro: 'Versi terverifikasi setiap dokumen, dalam folder per kategori, dengan lembar kerja sebagai indeks.',
    all: 'Semua dokumen',
    noVersion: 'Belum diketahui ada versi terverifikasi',
    toDownload: (count) => (count === 0 ? 'Tidak ada yang perlu diunduh' : `${amount(count, 'berkas')} perlu diunduh`),
    create: (count) => `Kemas ${amount(count, 'berkas')}`,
    progress: (position, count) => `Mengambil berkas ${position} dari ${count}`,
    keepOpen: 'Biarkan jendela ini terbuka sampai paket tersimpan.',
    packed: (count) => `Berisi ${amount(count, 'berkas')} dan indeks.`,
    notSaved: 'Tidak ada paket yang tersimpan',
    missing: (count) => `${amount(count, 'berkas')} tidak dapat diambil`,
    notFetched: 'Tidak dapat diambil',
    indexName: 'Indeks',
    missingName: 'Berkas yang tidak terambil',
  },
};
