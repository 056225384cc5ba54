import type { Texts } from '../catalogue';
import { amount } from './amount';

export const attachment: Texts['attachment'] = {
  prompt: 'Seret, tempel, atau pilih berkas',
  addPages: 'Seret, tempel, atau pilih halaman lain',
  replace: 'Seret, tempel, atau pilih berkas lain',
  hints: {
    pdf: 'PDF hingga 10 MB, atau foto, yang akan dijadikan satu PDF',
    image: 'Satu foto: JPG, PNG, HEIC, atau WebP',
    any: 'PDF hingga 10 MB, atau satu foto atau lebih',
  },
  keepsCurrent: 'Opsional. Berkas saat ini tetap dipakai jika Anda tidak memilih yang lain.',
  replacesCurrent: 'Berkas saat ini mungkin tidak sesuai untuk jenis dokumen ini. Pilih berkas untuknya.',
  remove: 'Hapus berkas',
  preview: 'Pratinjau',
  previewOf: (name) => `Pratinjau ${name}`,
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
  cameTooSoon:
    'Pilihan terakhir Anda belum ditambahkan karena berkas lain masih disiapkan. Tambahkan lagi setelah selesai.',
  unreadable: 'Berkas tidak dapat dibaca. Salin ke komputer ini, lalu pilih lagi.',
  problems: {
    empty: (name) => `${name} kosong. Unduh atau pindai lagi.`,
    'web-page': (name) => `${name} adalah halaman web, bukan PDF. Masuk ke situs itu, lalu unduh lagi dokumennya.`,
    'cut-off': (name) => `${name} terpotong atau rusak. Unduh atau salin lagi.`,
    locked: (name) => `${name} dikunci dengan kata sandi. Buka, lalu simpan atau cetak salinan tanpa kata sandi.`,
    'photo-too-large': (name) => `${name} melebihi 40 MB. Foto ulang dengan resolusi lebih rendah.`,
    'too-many-pixels': (name) => `${name} melebihi 120 megapiksel. Foto ulang dengan resolusi lebih rendah.`,
    'several-pdfs': () =>
      'Satu dokumen hanya memuat satu PDF. PDF tidak digabung karena akan merusak tanda tangan digital.',
    'pdf-with-photos': () =>
      'PDF tidak dapat digabung dengan foto. Hapus dulu berkas saat ini, lalu pakai PDF saja atau foto saja.',
    'one-photo-only': () => 'Dokumen ini hanya memuat satu foto.',
    'too-many-pages': () => 'Satu dokumen memuat paling banyak 20 foto.',
  },
};
