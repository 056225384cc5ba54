import type { Texts } from '../catalogue';
import { amount } from './amount';
import { serverCheck } from './server-check';

export const settings: Texts['settings'] = {
  title: 'Pengaturan',
  thisComputer: 'Komputer ini',
  language: 'Bahasa',
  followBrowser: 'Ikuti browser',
  locked: 'Diatur oleh administrator Anda.',
  invalidPolicy: (keys) => `Pengaturan berikut dalam kebijakan browser tidak valid dan diabaikan: ${keys.join(', ')}`,
  idleMinutes: 'Menit tanpa aktivitas sebelum keluar otomatis',
  remindersByDefault: 'Pengingat aktif sejak awal, setelah notifikasi diizinkan',
  serverCheck,
  diagnostics: {
    title: 'Dukungan',
    copy: 'Salin diagnostik',
    hint: 'Versi, endpoint, sinkronisasi terakhir, panggilan yang gagal, dan jumlah data yang belum terkirim. Tanpa data pribadi.',
    copied: 'Diagnostik disalin.',
    failed: 'Browser tidak mengizinkan penyalinan.',
  },
  office: {
    title: 'Kontak kantor',
    email: 'Email kantor',
    whatsApp: 'Nomor WhatsApp kantor',
    hint: 'Tujuan "Tulis pesan ke kantor".',
    save: 'Simpan kontak',
    saved: 'Kontak disimpan.',
    problems: {
      email: 'Masukkan satu alamat email, misalnya crewing@example.com',
      whatsApp: 'Masukkan nomor dengan kode negara tanpa 0 sesudahnya, misalnya +62 800 0000 0000',
    },
  },
  renewalWindow: 'Masa perpanjangan',
  renewalWindowHint:
    'Berapa lama sebelum kedaluwarsa tombol Perpanjang tersedia. Tambah hanya jika server menerima perpanjangan seawal itu.',
  window: (days) => (days === 14 ? 'Dua minggu terakhir (bawaan)' : amount(days, 'hari')),
};
