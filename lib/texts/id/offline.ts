import type { Texts } from '../catalogue';
import { amount } from './amount';

export const offline: Texts['offline'] = {
  keep: 'Simpan offline',
  allOpen: (count) => `Semua (${count}) bisa dibuka tanpa koneksi`,
  someOpen: (open, count) => `${open} dari ${count} bisa dibuka tanpa koneksi`,
  fetchRest: 'Ambil sisanya',
  notFetched: (count) => `${count} gagal diambil`,
  why: 'Lihat sebabnya',
  notFetchedTitle: 'Sebagian berkas gagal diambil',
  noLink:
    'Tidak ada koneksi ke server. Berkas yang sudah diterima tetap tersimpan, jadi hanya sisanya yang diambil saat Anda mencoba lagi.',
  notHere: 'Tidak ada di komputer ini, dan tidak ada koneksi untuk mengambilnya.',
  settings: {
    title: 'Berkas di komputer ini',
    keep: 'Simpan berkas agar bisa dibuka tanpa koneksi',
    keepHint: 'Berkas tersimpan setelah Anda unggah, lihat, unduh, atau ekspor. Semuanya dihapus saat Anda keluar.',
    keepHintOnShared:
      'Komputer bersama ini hanya menyimpan berkas yang Anda pilih dengan Simpan offline, sampai Anda keluar atau browser ditutup.',
    used: (count, size) => `${amount(count, 'berkas')} tersimpan, memakai ${size}`,
    none: 'Tidak ada berkas yang tersimpan',
    offQuestion: 'Berhenti menyimpan berkas?',
    offEffect: (count) =>
      `${amount(count, 'berkas')} yang tersimpan akan dihapus. Dokumen Anda tetap ada di server, dan yang belum terkirim tetap ada di sini.`,
    offConfirm: 'Hapus dan berhenti',
  },
  kept: 'Tersimpan offline',
  keptInstead: (version) => `Ini versi yang berlaku${version ? ` (versi ${version})` : ''}, tersimpan offline`,
  keptInsteadHint: 'Versi yang lebih baru belum terverifikasi, dan berkasnya tidak dapat diambil sekarang.',
  progress: (position, count) => `Mengambil ${position} dari ${count}`,
  retry: 'Coba lagi',
  dismiss: 'Tutup',
};
