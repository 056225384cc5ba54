import type { Texts } from '../catalogue';
import { amount } from './amount';

export const verdictLines: Texts['verdictLines'] = {
  joiningIn: (period) => `Naik kapal ${period} lagi`,
  joiningToday: 'Naik kapal hari ini',
  daysToGo: (days) => `Di kapal, ${amount(days, 'hari')} lagi`,
  signingOffToday: 'Sign-off hari ini',
  signedOff: { title: 'Sudah sign-off?', text: 'pastikan tanggalnya' },
  onBoard: {
    endingEarly: (count) => `${count} habis lebih dulu`,
    caveats: { onOwnWord: 'beres menurut Anda', waived: (count) => `beres, ${count} dikecualikan` },
  },
  progress: (count, total) => `${count} dari ${total} beres`,
  caveats: {
    'no-rank': 'pilih jabatan',
    'no-ship-type': 'pilih jenis kapal',
    'no-list': 'daftar tak terbaca',
    'nothing-to-check': 'belum ada dokumen',
    toAnswer: (count) => `${count} perlu dijawab`,
    onOwnWord: 'siap menurut Anda',
    waived: (count) => `siap, ${count} dikecualikan`,
  },
};
