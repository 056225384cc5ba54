import type { Texts } from '../catalogue';

export const verdictLines: Texts['verdictLines'] = {
  joiningIn: (period) => `Naik kapal ${period} lagi`,
  joiningToday: 'Naik kapal hari ini',
  signingOffIn: (period) => `Sign-off ${period} lagi`,
  signingOffToday: 'Sign-off hari ini',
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
