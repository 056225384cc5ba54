import type { LogOutTexts } from '../log-out';
import { amount } from './amount';

export const logOut: LogOutTexts = {
  titles: {
    work: 'Keluar dan buang data yang belum terkirim?',
    kept: 'Keluar dan hapus salinan offline?',
    plain: 'Keluar?',
  },
  removes: 'Jika Anda keluar, ini dihapus dari komputer ini:',
  removesOnShared: 'Ini komputer bersama, jadi data berikut hanya ada selama sesi ini. Jika Anda keluar, ini dihapus:',
  holdings: {
    unsent: (count) => `${amount(count, 'dokumen')} yang belum terkirim`,
    scheduled: (count) => `${amount(count, 'perpanjangan')} terjadwal`,
    forms: (count) => `${amount(count, 'formulir')} yang belum selesai`,
    importing: (count) => `${amount(count, 'berkas')} di daftar impor`,
    newerData: () => 'data belum terkirim yang disimpan oleh versi ekstensi yang lebih baru',
    voyages: (count) => amount(count, 'pelayaran'),
    details: () => 'data pribadi Anda',
    contract: () => 'kontrak Anda',
    kept: (count) => `${amount(count, 'berkas')} yang tersimpan offline`,
  },
  keep: (records) => `Tetap simpan ${records} di komputer ini`,
  keepEarlier: (records) => `Tetap simpan yang sudah ada di sini sebelum sesi ini: ${records}`,
  ifKept: 'Orang lain yang masuk di sini tidak dapat melihatnya.',
  ifNotKept: 'Jika Anda keluar, semuanya dihapus permanen, termasuk preferensi Anda.',
  backUp: 'Cadangkan dulu',
  backedUp: 'Tidak ada perubahan sejak cadangan terakhir Anda.',
  anyway: 'Tetap keluar',
};
