import type { Texts } from '../catalogue';

export const viewer: Texts['viewer'] = {
  previewOf: (name) => `Pratinjau ${name}`,
  page: (page, pages) => `Halaman ${page} dari ${pages}`,
  position: (page, pages) => `${page} / ${pages}`,
  zoomIn: 'Perbesar tampilan',
  zoomOut: 'Perkecil tampilan',
  turn: 'Putar tampilan',
  print: 'Cetak',
  printFailed: 'Gagal mencetak dokumen',
  cannotShow: 'Berkas ini tidak dapat ditampilkan di sini. Mungkin dikunci kata sandi atau rusak.',
  previousDocument: 'Dokumen sebelumnya',
  nextDocument: 'Dokumen berikutnya',
  inForce: 'Yang berlaku',
  copy: (name) => `Salin ${name}`,
  copied: 'Tersalin',
};
