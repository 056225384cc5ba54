import type { Texts } from '../catalogue';
import { amount } from './amount';

export const verdictLines: Texts['verdictLines'] = {
  joiningIn: (period) => `Naik kapal ${period} lagi`,
  joiningToday: 'Naik kapal hari ini',
  signingOffIn: (period) => `Sign-off ${period} lagi`,
  signingOffToday: 'Sign-off hari ini',
  progress: (count, total) => `${count} dari ${total} beres`,
  caveats: {
    'no-rank': 'pilih jabatan',
    'no-ship-type': 'pilih jenis kapal',
    'no-list': 'daftar perusahaan tidak terbaca',
    'nothing-to-check': 'belum ada dokumen',
    toAnswer: (count) => `${count} perlu dijawab`,
    onOwnWord: (count) => `siap, ${count} menurut Anda`,
    waived: (count) => `siap, ${count} dikecualikan`,
  },
  inOrder: (count, required) => `Belum siap: ${count} dari ${required} beres`,
  toRenew: (count) => `Belum siap: perpanjang ${amount(count, 'dokumen')}`,
  notVerified: (count) => `Belum siap: ${count} belum terverifikasi`,
  toAnswer: (count) => `Belum siap: ${count} perlu dijawab`,
  'nothing-to-check': 'Tidak ada dokumen untuk diperiksa',
  'no-rank': 'Yang tercatat berlaku. Pilih jabatan',
  'no-ship-type': 'Siap Berlayar perlu jenis kapal',
  'no-list': 'Daftar perusahaan tidak terbaca',
  readyOnOwnWord: (count) => `Siap berlayar, ${count} menurut Anda`,
  readyWithWaivers: (count) => `Siap berlayar, ${count} dikecualikan`,
  ready: 'Siap berlayar',
};
