import type { Texts } from '../catalogue';
import { amount } from './amount';

const duration = (seconds: number): string =>
  seconds < 120 ? amount(seconds, 'detik') : amount(Math.ceil(seconds / 60), 'menit');

export const failures: Texts['failures'] = {
  network: 'Gangguan jaringan. Periksa koneksi internet Anda.',
  captivePortal: 'Yang menjawab adalah halaman web, bukan server. Anda mungkin perlu login ke Wi-Fi.',
  timeout: 'Waktu tunggu habis. Periksa koneksi Anda, lalu coba lagi.',
  noAccess: (origin) => `Browser belum mengizinkan ekstensi ini menghubungi ${origin}.`,
  noAccessToRedirect:
    'Berkas ini ada di situs lain yang belum diizinkan browser untuk ekstensi ini. Browser tidak menyebut situsnya, jadi izin diminta untuk semua situs.',
  allowAccess: 'Izinkan akses',
  ended: {
    expired: 'Sesi berakhir. Silakan masuk lagi.',
    idle: 'Anda keluar otomatis setelah beberapa waktu tanpa aktivitas. Silakan masuk lagi.',
    'endpoint-changed': 'Anda keluar otomatis karena endpoint API diubah. Silakan masuk lagi.',
  },
  forbidden: 'Anda tidak memiliki izin untuk mengakses dokumen ini.',
  notFound: 'Dokumen yang Anda cari tidak ada atau sudah dihapus.',
  tooLarge: 'Server menolak berkas karena terlalu besar. Pilih yang lebih kecil.',
  refused: 'Server menolak permintaan ini.',
  tooManyAttempts: 'Terlalu banyak percobaan.',
  retryIn: (seconds) => `Coba lagi dalam ${duration(seconds)}.`,
  waitingTitle: 'Menunggu server',
  waiting: (seconds) => `Server membatasi permintaan. Dilanjutkan dalam ${duration(seconds)}.`,
  server: 'Terjadi gangguan di sistem kami. Silakan coba lagi nanti.',
  badAnswer: 'Jawaban server tidak dapat dibaca. Periksa endpoint API.',
  unsafeLink: 'Tautan dari server bukan alamat web, jadi tidak dibuka.',
  notADocument: 'Yang diterima bukan PDF atau gambar. Anda mungkin perlu login ke Wi-Fi.',
  signedOut: 'Sesi ini sudah berakhir. Silakan masuk lagi.',
  storage:
    'Browser tidak dapat menyimpan atau membaca data ini di komputer Anda. Kosongkan sebagian ruang disk, lalu coba lagi.',
  fileGone: 'Berkas tidak ada lagi di komputer ini. Hapus, lalu pilih lagi.',
  newerVersion:
    'Sebagian data Anda disimpan oleh versi ekstensi yang lebih baru. Data itu tidak diubah. Perbarui ekstensi untuk membukanya.',
  later: 'Silakan coba lagi nanti',
  screen: {
    notFound: 'Dokumen Tidak Ditemukan',
    unauthorized: 'Akses Ditolak',
    server: 'Gangguan Server',
    noConnection: 'Tidak Ada Koneksi',
    noAccess: 'Perlu Izin Akses',
    unexpected: 'Terjadi kesalahan tak terduga',
    goBack: 'Kembali',
    retry: 'Coba Lagi',
  },
};
