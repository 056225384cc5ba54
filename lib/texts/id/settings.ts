import type { Texts } from '../catalogue';
import { amount } from './amount';

export const settings: Texts['settings'] = {
  language: 'Bahasa',
  followBrowser: 'Ikuti browser',
  renewalWindow: 'Masa perpanjangan',
  renewalWindowHint:
    'Berapa lama sebelum kedaluwarsa tombol Perpanjang tersedia. Tambah hanya jika server menerima perpanjangan seawal itu.',
  window: (days) => (days === 14 ? 'Dua minggu terakhir (bawaan)' : amount(days, 'hari')),
};
