import type { Texts } from '../catalogue';
import { amount } from './amount';

export const reminders: Texts['reminders'] = {
  title: 'Pengingat',
  enable: 'Tampilkan notifikasi sistem',
  enableHint: 'Notifikasi tidak pernah memuat nomor dokumen. Di komputer bersama, nama dokumen juga tidak.',
  lacksPermission:
    'Anda mengaktifkan pengingat, tetapi browser ini memerlukan izin Anda. Centang kotak untuk memberikannya.',
  needsPermission:
    'Administrator Anda mengaktifkan pengingat, tetapi browser memerlukan izin Anda. Centang kotak untuk memberikannya.',
  notAllowed: 'Browser tidak mengizinkan notifikasi, jadi notifikasi tetap mati.',
  when: 'Ingatkan saya',
  stage: (days) => (days === 0 ? 'Saat kedaluwarsa' : `${amount(days, 'hari')} sebelum kedaluwarsa`),
  reviews: 'Saat dokumen diverifikasi atau ditolak',
  unsentWork: 'Saat data yang belum terkirim perlu tindakan',
  muted: 'Dokumen yang dibisukan',
  mutedHint: 'Dokumen yang dibisukan tidak memunculkan notifikasi, tetapi tetap dihitung di kartu dan ikon.',
  notification: {
    unnamed: 'Sebuah dokumen',
    expiry: (name, daysLeft) => {
      if (daysLeft < 0) return `${name} sudah kedaluwarsa`;
      return daysLeft === 0 ? `${name} berakhir hari ini` : `${name} berakhir ${amount(daysLeft, 'hari')} lagi`;
    },
    verified: (name) => `${name} telah diverifikasi`,
    rejected: (name) => `${name} ditolak`,
    attention: 'Data yang belum terkirim perlu tindakan Anda',
    summary: (count) => `${amount(count, 'kabar')} tentang dokumen Anda`,
    more: (count) => `dan ${amount(count, 'lainnya')}`,
  },
};
