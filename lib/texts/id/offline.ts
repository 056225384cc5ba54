import type { Texts } from '../catalogue';
import { amount } from './amount';

export const offline: Texts['offline'] = {
  title: 'Berkas offline',
  keep: 'Simpan offline',
  update: 'Perbarui salinan offline',
  remove: 'Hapus salinan offline',
  viewOld: 'Lihat salinan offline lama',
  keepAll: (count) => `Simpan semua offline (unduh ${amount(count, 'berkas')})`,
  removeAll: 'Hapus semua salinan offline',
  removeAllQuestion: 'Hapus semua salinan offline?',
  removeAllEffect: 'Dokumen Anda tetap ada di server. Anda perlu koneksi untuk membuka berkasnya.',
  removeAllConfirm: 'Hapus semua',
  logOutTitle: 'Keluar dan hapus salinan offline?',
  logOutWarning: (count) =>
    `Jika Anda keluar, ${amount(count, 'berkas')} yang tersimpan offline akan dihapus. Anda perlu koneksi untuk mengunduhnya lagi.`,
  kept: 'Tersimpan offline',
  outdated: 'Salinan offline sudah usang',
  keptInstead: (version) => `Ini versi yang berlaku${version ? ` (versi ${version})` : ''}, tersimpan offline`,
  keptInsteadHint: 'Versi yang lebih baru belum terverifikasi, dan berkasnya tidak dapat diambil sekarang.',
  total: (count, size) => `${amount(count, 'berkas')} tersimpan offline, ${size}`,
  none: 'Belum ada berkas offline',
  progress: (position, count) => `Menyimpan berkas ${position} dari ${count}`,
  received: (size) => `${size} diterima`,
  stopped: (count) => `Terhenti, ${amount(count, 'berkas')} belum tersimpan`,
  retry: 'Coba lagi',
  skipped: (count) => `${amount(count, 'berkas')} gagal disimpan`,
  dismiss: 'Tutup',
};
