import type { Texts } from '../catalogue';

export const table: Texts['table'] = {
  customizeColumns: 'Atur Kolom',
  actions: 'Tindakan',
  sort: 'Urutkan',
  ascending: 'naik',
  descending: 'turun',
  clearSort: 'Hapus pengurutan',
  resetOrder: 'Kembalikan urutan',
  rowsPerPage: 'Baris per halaman',
  pagination: 'Halaman',
  page: (page, pages) => `Hal. ${page} dari ${pages}`,
  firstPage: 'Halaman pertama',
  previousPage: 'Halaman sebelumnya',
  nextPage: 'Halaman berikutnya',
  lastPage: 'Halaman terakhir',
  noData: 'Belum ada data.',
  noResults: 'Tidak ada hasil.',
  details: (name) => `Rincian ${name}`,
  reorder: (name) => `Pindahkan ${name}`,
  drag: {
    role: 'dapat dipindahkan',
    instructions:
      'Tekan Spasi untuk mengambil, tombol panah untuk memindahkan, Spasi lagi untuk meletakkan, atau Escape untuk membatalkan.',
    pickedUp: (name) => `${name} diambil.`,
    over: (name, position) => `${name} berada di posisi ${position}.`,
    dropped: (name) => `${name} diletakkan.`,
    cancelled: (name) => `${name} kembali ke tempatnya.`,
  },
};
