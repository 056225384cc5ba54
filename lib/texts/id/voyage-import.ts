import type { VoyageImportTexts } from '../voyage-import';
import { amount } from './amount';

export const voyageImport: VoyageImportTexts = {
  title: 'Impor pelayaran',
  intro:
    'Salin tabel pengalaman berlayar dari CV lama Anda di Word atau Excel, beserta judul kolomnya. Anda memeriksanya sebelum disimpan.',
  paste: 'Tempel tabel di sini',
  chooseFile: 'Pilih berkas .xlsx atau CSV',
  next: 'Lanjutkan',
  whichColumn: 'Pilih isi setiap kolom.',
  column: (number) => `Kolom ${number}`,
  unused: 'Lewati',
  lacking: (names) => `Belum ada kolom untuk: ${names}. Setiap baris akan menanyakannya.`,
  bothDates: 'Kedua tanggal',
  changeColumns: 'Ubah kolom',
  row: (number) => `Baris ${number}`,
  toCheck: 'Perlu diperiksa',
  understood: 'Terbaca',
  showMore: (count) => `Tampilkan ${count} lagi`,
  held: 'Sudah ada di masa layar Anda',
  repeated: 'Sama dengan baris sebelumnya',
  monthFirst: 'Tanggal di tabel ini ditulis dengan bulan lebih dahulu, dan dibaca demikian.',
  found: (count) => `${amount(count, 'pelayaran')} ditemukan.`,
  waiting: (count) => `${count} perlu Anda periksa sebelum dapat ditambahkan.`,
  add: (count) => `Tambah ${amount(count, 'pelayaran')}`,
  added: (count) => `${amount(count, 'pelayaran')} ditambahkan.`,
  notAdded: 'Pelayaran tidak dapat ditambahkan.',
  noRoom: (most, room) =>
    `Masa layar memuat paling banyak ${most} pelayaran, jadi tersisa tempat untuk ${room} lagi. Hapus centang beberapa baris.`,
  leftOut: {
    columns: (names) => `Kolom yang dilewati: ${names}.`,
    rows: (names) => `Baris yang dilewati: ${names}.`,
    others: (names) => `Lembar atau tabel lain yang dilewati: ${names}.`,
    more: (count) => `dan ${count} lainnya`,
  },
  asks: {
    missing: 'Isi bagian ini.',
    whichOrder: 'Tanggal dan bulannya mungkin tertukar. Mana yang benar?',
    noDay: 'Ketik tanggal, bulan, dan tahunnya, sesuai buku pelaut Anda.',
    firstOfMonth: 'Semuanya tanggal 1, jadi lembar ini mungkin hanya memuat bulan. Pastikan tanggalnya, atau ketik.',
    present: 'Ketik tanggal Anda turun. Jika masih di kapal, hapus centang baris ini dan isikan di Siap Berlayar.',
    serial: 'Excel menulis tanggal sebagai angka seperti ini. Pastikan tanggalnya, atau ketik.',
    future: 'Tanggal ini belum tiba. Pastikan, atau perbaiki.',
    tinyTonnage: 'Angka ini terlalu kecil untuk sebuah kapal. Ketik angka lengkapnya, misalnya 12500.',
    garbled: 'Sebagian teks ini tidak terbaca. Ketik ulang.',
    tooLong: 'Teks ini terlalu panjang untuk satu sel. Persingkat.',
  },
  faults: {
    noRows:
      'Tidak ada pelayaran yang ditemukan. Setiap pelayaran perlu satu baris, dengan kapal, jabatan, dan tanggal di kolom terpisah.',
    tooMany: (most) => `Isinya lebih dari ${most} baris. Masa layar memuat paling banyak ${most} pelayaran.`,
    tooLarge: (megabytes) =>
      `Berkas ini lebih dari ${megabytes} MB. Buka berkasnya, salin tabel pelayaran, lalu tempel di sini.`,
    document:
      'Berkas Word atau PDF tidak dapat dibaca di sini. Buka berkasnya, salin tabel pelayaran, lalu tempel di sini.',
    notSheet:
      'Berkas ini tidak dapat dibaca. Simpan sebagai .xlsx atau CSV UTF-8, atau salin tabelnya dan tempel di sini.',
    quotes: (row) => `Baris ${row} memuat tanda petik (") yang tidak ditutup. Hapus tanda itu, lalu coba lagi.`,
  },
};
