import type { Texts } from '../catalogue';

export const office: Texts['office'] = {
  write: 'Tulis pesan ke kantor',
  message: 'Pesan',
  copy: 'Salin',
  copied: 'Pesan disalin.',
  open: { email: 'Buka di email', whatsApp: 'Buka di WhatsApp' },
  to: (contacts) => `Kepada: ${contacts}`,
  noContact: 'Administrator belum mengatur kontak kantor, jadi Anda memilih sendiri penerimanya.',
  pasteHint: (apps) => `${apps}: pesan disalin, lalu tempelkan di sana.`,
  greeting: 'Yth. kantor crewing,',
  thanks: 'Terima kasih.',
  missingCode: {
    link: 'Kode tidak sampai',
    subject: 'Kode masuk saya tidak sampai',
    text: (field, id) =>
      `Saya meminta kode untuk masuk ke Crew Document Self Service, tetapi kodenya tidak sampai. ${field} saya ${id}. Mohon periksa kontak saya yang tercatat.`,
  },
  contract: {
    subject: 'Dokumen untuk kontrak saya berikutnya',
    dates: (signOn, signOff) => `Kontrak saya berlangsung dari ${signOn} sampai ${signOff}.`,
    headings: {
      missing: 'Belum ada:',
      toRenew: 'Habis masa berlaku:',
      notVerified: 'Belum terverifikasi:',
      inHand: 'Sedang diproses:',
      waived: 'Saya anggap dikecualikan:',
    },
    opens: (date) => `Dapat saya perpanjang mulai ${date}`,
    prepared: (date) => `Perpanjangan sudah disiapkan, dikirim pada ${date}`,
    unsent: 'Sudah diisi, belum diterima kantor',
    request: 'Mohon petunjuk apa yang harus saya lakukan sebelum naik kapal.',
    nothingOpen:
      'Menurut catatan saya tidak ada yang kurang atau akan habis. Mohon kabari jika ada yang masih diperlukan.',
  },
};
