import type { Texts } from '../catalogue';
import { amount } from './amount';

export const prefill: Texts['prefill'] = {
  startHere: 'Mulai dari berkasnya, dan formulir terisi otomatis.',
  status: {
    reading: 'Membaca pindaian…',
    filled: 'Dibaca dari pindaian. Periksa isinya.',
    unknownKind: 'Pindaian sudah dibaca. Pilih dokumennya.',
    compared: 'Pindaian sudah dibaca.',
    nothing: 'Tidak ada data terbaca di pindaian.',
    stopped: 'Pembacaan terhenti. Berkas Anda tetap tersimpan.',
    failed: 'Pindaian tidak dapat dibaca.',
  },
  read: 'Dibaca dari pindaian',
  fromName: 'Diambil dari nama berkas',
  workedOut: (months) =>
    `Dihitung dari pindaian: berlaku ${months % 12 === 0 ? amount(months / 12, 'tahun') : amount(months, 'bulan')}`,
  carriedOver: 'Dari sertifikat sebelumnya, bukan dari pindaian',
  piece: 'Bagian pindaian itu',
  offers: 'Di pindaian:',
  offerWorkedOut: (date) => `${date} (dihitung)`,
  differs: (value) => `Di pindaian tertulis ${value}.`,
  differsWorkedOut: (date) => `Masa berlaku di pindaian berakhir pada ${date}.`,
  otherKind: (name) => `Pindaian ini tampaknya dokumen lain: ${name}.`,
  use: 'Pakai itu',
  atOdds: (fields) => `Berbeda dari pindaian: ${fields.join(', ')}`,
  anotherPersons: 'Pindaian ini tampaknya milik orang lain. Periksa nama yang tertera.',
};
