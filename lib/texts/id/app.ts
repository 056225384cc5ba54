import type { Texts } from '../catalogue';
import { amount } from './amount';

export const app: Texts['app'] = {
  name: 'Layanan Mandiri Dokumen Kru',
  back: 'Kembali',
  cancel: 'Batal',
  close: 'Tutup',
  loading: 'Memuat',
  tryAgain: 'Coba Lagi',
  notifications: 'Notifikasi',
  navigation: 'Menu utama',
  toggleSidebar: 'Buka atau tutup menu samping',
  openInTab: 'Buka di tab',
  userMenu: 'Menu pengguna',
  logOut: 'Keluar',
  months: 'Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember'.split(' '),
  titles: {
    dashboard: 'Dasbor',
    account: 'Akun',
    import: 'Impor Dokumen',
    readiness: 'Siap Berlayar',
    preferences: 'Preferensi',
    history: 'Riwayat',
    create: 'Buat Dokumen',
    createTab: 'Buat | Dokumen',
    view: 'Lihat Dokumen',
    viewTab: 'Lihat | Dokumen',
    edit: 'Ubah Dokumen',
    renew: 'Perpanjang Dokumen',
  },
  age: {
    justNow: 'baru saja',
    minutes: (count) => `${amount(count, 'menit')} lalu`,
    hours: (count) => `${amount(count, 'jam')} lalu`,
    days: (count) => `${amount(count, 'hari')} lalu`,
  },
  welcome: {
    pin: {
      title: 'Sematkan ikon',
      text: 'Klik ikon puzzle di toolbar browser, lalu ikon pin di samping ekstensi ini. Ikonnya akan menampilkan jumlah dokumen Anda yang akan kedaluwarsa.',
    },
    signIn: {
      title: 'Masuk',
      text: 'Anda memerlukan NIP atau Kode Pelaut, NIK, dan kode yang dikirim ke kontak terdaftar Anda.',
    },
    signedIn: { title: 'Anda sudah masuk', text: 'Selanjutnya, klik ikonnya untuk melihat dokumen Anda.' },
  },
  popup: {
    openPanel: 'Buka dokumen saya',
    signIn: 'Masuk',
    signedOut: 'Masuk untuk melihat dokumen Anda yang akan kedaluwarsa.',
  },
  account: {
    heading: 'Informasi Akun',
    name: 'Nama',
    email: 'Email',
    phone: 'Telepon',
    noName: 'Pengguna Tidak Dikenal',
    noEmail: 'Tidak ada email',
    noPhone: 'Tidak ada nomor telepon',
    readOnly: 'Untuk mengubah data ini, hubungi kantor crewing Anda.',
  },
};
