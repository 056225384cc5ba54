import type { Texts } from '../catalogue';
import { amount } from './amount';

export const attachment: Texts['attachment'] = {
  prompt: 'Seret, tempel, atau pilih berkas',
  addPages: 'Tambah halaman',
  dropNow: 'Lepaskan untuk melampirkan ke dokumen ini',
  hints: {
    pdf: 'PDF, foto, atau hasil pindai, yang akan dijadikan satu PDF',
    image: 'Satu foto atau PDF satu halaman, atau sisi depan dan belakang',
    any: 'PDF, foto, atau hasil pindai, yang akan dijadikan satu berkas',
  },
  keepsCurrent: 'Opsional. Berkas saat ini tetap dipakai jika Anda tidak memilih yang lain.',
  replacesCurrent: 'Berkas saat ini mungkin tidak sesuai untuk jenis dokumen ini. Pilih berkas untuknya.',
  remove: 'Hapus berkas',
  pageCount: (count) => amount(count, 'halaman'),
  resized: (before, after) => `${after}, semula ${before}`,
  pages: 'Halaman',
  page: (position) => `Halaman ${position}`,
  rotate: (page) => `Putar ${page}`,
  removePage: (page) => `Hapus ${page}`,
  sendOriginal: 'Kirim berkas asli',
  originalHasLocation: 'Berkas asli memuat lokasi pengambilan foto.',
  working: 'Menyiapkan berkas...',
  converting: (page, pages) => `Mengonversi foto ${page} dari ${pages}`,
  waiting: (count) => `${amount(count, 'berkas')} menunggu untuk ditambahkan.`,
  addNow: 'Tambahkan',
  shrinking: (page, pages) => `Memperkecil halaman ${page} dari ${pages}`,
  pageOfFile: (name, position) => `${name}, halaman ${position}`,
  cropped: 'Dipotong dan diluruskan',
  crop: {
    open: (page) => `Potong ${page}`,
    title: 'Potong dan luruskan',
    hint: 'Letakkan tiap lingkaran di sudut halaman. Seret, atau pakai tombol panah.',
    crossed: 'Sudut-sudut ini tidak membentuk halaman. Geser agar tepinya tidak bersilangan.',
    corners: ['Sudut kiri atas', 'Sudut kanan atas', 'Sudut kanan bawah', 'Sudut kiri bawah'],
    evenLight: 'Ratakan cahaya, jika ini kertas',
    undo: 'Pakai foto utuh',
    apply: 'Potong',
    offer: 'Potong seperti ini',
    offerFor: (position) => `Potong halaman ${position} seperti ini`,
  },
  smaller: {
    saves: (minutes, speed) =>
      `Memperkecilnya menghemat sekitar ${amount(minutes, 'menit')} di koneksi kapal (${speed} kbit/s).`,
    make: 'Perkecil',
    done: 'Sudah diperkecil. Pastikan masih mudah dibaca.',
    undo: 'Urungkan',
  },
  signed: {
    title: 'Ubah PDF bertanda tangan?',
    text: (name) =>
      `${name} mungkin memuat tanda tangan digital, yang hanya berlaku jika berkas dikirim sendiri tanpa diubah.`,
    change: 'Tetap ubah',
  },
  notPrepared: 'Berkas tidak dapat disiapkan. Pilih lagi. Jika masih gagal, simpan dulu sebagai PDF atau foto.',
  notAdded: (name, reason) => `${name} tidak ditambahkan. ${reason}`,
  limits: {
    'front-and-back-only': 'Dokumen ini berupa satu gambar, jadi hanya memuat sisi depan dan belakang.',
    'too-many-photos': 'Satu dokumen memuat paling banyak 20 foto.',
    'too-many-pages': 'Satu dokumen memuat paling banyak 500 halaman.',
  },
  problems: {
    empty: (name) => `${name} kosong. Unduh atau pindai lagi.`,
    'web-page': (name) => `${name} adalah halaman web, bukan PDF. Masuk ke situs itu, lalu unduh lagi dokumennya.`,
    'cut-off': (name) => `${name} terpotong atau rusak. Unduh atau salin lagi.`,
    locked: (name) => `${name} dikunci dengan kata sandi. Buka, lalu simpan atau cetak salinan tanpa kata sandi.`,
    'photo-too-large': (name) => `${name} melebihi 40 MB. Foto ulang dengan resolusi lebih rendah.`,
    'too-many-pixels': (name) => `${name} melebihi 120 megapiksel. Foto ulang dengan resolusi lebih rendah.`,
    'pdf-too-large': (name) => `${name} melebihi 100 MB. Pindai ulang dengan resolusi lebih rendah.`,
    'word-file': (name) => `${name} adalah berkas Word atau sejenisnya. Buka, lalu simpan sebagai PDF.`,
    'unsupported-tiff': (name) =>
      `${name} adalah jenis TIFF yang tidak dapat dibaca di sini. Buka, lalu simpan sebagai PDF atau JPEG.`,
    unreadable: (name) => `${name} tidak dapat dibaca. Salin ke komputer ini, lalu pilih lagi.`,
    'cannot-join': (name) =>
      `${name} hanya dapat dikirim sendiri. Untuk menggabungkannya, buka lalu cetak menjadi PDF baru.`,
    'not-smaller': (name) => `${name} tidak dapat diperkecil lagi, jadi dibiarkan seperti semula.`,
  },
};
