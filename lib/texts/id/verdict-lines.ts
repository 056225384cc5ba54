import type { Texts } from '../catalogue';
import { amount } from './amount';

export const verdictLines: Texts['verdictLines'] = {
  inOrder: (count, required) => `Belum siap: ${count} dari ${required} beres`,
  toRenew: (count) => `Belum siap: perpanjang ${amount(count, 'dokumen')}`,
  notVerified: (count) => `Belum siap: ${count} belum terverifikasi`,
  'nothing-to-check': 'Tidak ada dokumen untuk diperiksa',
  'no-rank': 'Yang tercatat berlaku. Pilih jabatan',
  'no-ship-type': 'Siap Berlayar perlu jenis kapal',
  readyWithWaivers: (count) => `Siap berlayar, ${count} dikecualikan`,
  ready: 'Siap berlayar',
};
