import type { Texts } from '../catalogue';
import { amount } from './amount';

export const settings: Texts['settings'] = {
  language: 'Bahasa',
  followBrowser: 'Ikuti browser',
  locked: 'Diatur oleh administrator Anda.',
  invalidPolicy: (keys) => `Pengaturan berikut dalam kebijakan browser tidak valid dan diabaikan: ${keys.join(', ')}`,
  diagnostics: {
    copy: 'Salin diagnostik',
    hint: 'Untuk tim dukungan: versi, endpoint, sinkronisasi terakhir, dan jenis kegagalan terkini. Tanpa data pribadi.',
    copied: 'Diagnostik disalin.',
    failed: 'Browser tidak mengizinkan penyalinan.',
  },
  renewalWindow: 'Masa perpanjangan',
  renewalWindowHint:
    'Berapa lama sebelum kedaluwarsa tombol Perpanjang tersedia. Tambah hanya jika server menerima perpanjangan seawal itu.',
  window: (days) => (days === 14 ? 'Dua minggu terakhir (bawaan)' : amount(days, 'hari')),
};
