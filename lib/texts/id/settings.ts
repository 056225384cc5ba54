import type { Texts } from '../catalogue';
import { amount } from './amount';
import { serverCheck } from './server-check';

export const settings: Texts['settings'] = {
  language: 'Bahasa',
  followBrowser: 'Ikuti browser',
  locked: 'Diatur oleh administrator Anda.',
  invalidPolicy: (keys) => `Pengaturan berikut dalam kebijakan browser tidak valid dan diabaikan: ${keys.join(', ')}`,
  idleMinutes: 'Menit tanpa aktivitas sebelum keluar otomatis',
  remindersByDefault: 'Pengingat aktif sejak awal, setelah notifikasi diizinkan',
  serverCheck,
  diagnostics: {
    copy: 'Salin diagnostik',
    hint: 'Untuk tim dukungan: versi, endpoint, sinkronisasi terakhir, panggilan yang gagal, dan jumlah data yang belum terkirim. Tanpa data pribadi.',
    copied: 'Diagnostik disalin.',
    failed: 'Browser tidak mengizinkan penyalinan.',
  },
  office: {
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
  requirements: {
    label: 'Dokumen wajib',
    guide: 'Siap Berlayar memakai panduan umum. Daftar perusahaan, berupa berkas JSON, dapat menggantikannya.',
    inUse: (name, count) =>
      `Siap Berlayar memakai ${name ?? 'daftar perusahaan'}, dengan ${amount(count, 'persyaratan')}.`,
    choose: 'Pilih berkas daftar',
    remove: 'Pakai panduan umum',
    policyIgnored: 'Daftar dokumen wajib dalam kebijakan browser tidak valid dan diabaikan.',
    fileIgnored: (name) => `${name} bukan daftar yang valid, dan tidak dipakai.`,
    problems: {
      tooLarge: () => 'Ukurannya lebih dari 100 kB.',
      notJson: () => 'Isinya bukan JSON UTF-8 yang valid. Periksa koma atau tanda kutip yang kurang atau berlebih.',
      badValue: (place) => `Nilai pada ${place} tidak ada, kosong, atau salah jenis.`,
      unknownKey: (place) => `${place} bukan kunci yang dikenal.`,
      unknownRank: (rank) => `"${rank}" bukan jabatan yang dikenal. Perbaiki, atau tambahkan ke otherRanks.`,
      unknownShipType: (type) =>
        `"${type}" bukan jenis kapal. Pakai Cargo ship, Tanker, Gas carrier, atau Passenger ship.`,
    },
  },
  renewalWindow: 'Masa perpanjangan',
  renewalWindowHint:
    'Berapa lama sebelum kedaluwarsa tombol Perpanjang tersedia. Tambah hanya jika server menerima perpanjangan seawal itu.',
  window: (days) => (days === 14 ? 'Dua minggu terakhir (bawaan)' : amount(days, 'hari')),
};
