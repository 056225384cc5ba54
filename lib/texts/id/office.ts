import type { Texts } from '../catalogue';

export const office: Texts['office'] = {
  write: 'Tulis pesan ke kantor',
  ask: 'Tanya kantor',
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
  unlisted: {
    question: 'Tidak ada di daftar?',
    kept: 'Isian Anda tetap tersimpan di komputer ini. Selesaikan setelah kantor menjawab.',
    keptOnShared: 'Di komputer bersama, isian Anda hanya tersimpan sampai Anda keluar atau browser ditutup.',
    issuer: {
      subject: 'Penerbit tidak ada di daftar',
      text: (name, document) =>
        `Dokumen saya (${document}) diterbitkan oleh "${name}", yang tidak ada di daftar penerbit. Mohon tambahkan, atau kabari mana yang harus saya pilih.`,
    },
    place: {
      subject: 'Tempat terbit tidak ada di daftar',
      text: (name, document) =>
        `Dokumen saya (${document}) diterbitkan di "${name}", yang tidak ada di daftar tempat. Mohon tambahkan, atau kabari mana yang harus saya pilih.`,
    },
  },
  document: {
    subject: 'Pertanyaan tentang dokumen saya',
    rejected: (name) =>
      `Dokumen saya (${name}) ditolak, dan saya belum menemukan alasannya. Mohon kabari apa yang harus diperbaiki.`,
    overdue: (name, date) =>
      `Saya mengirim dokumen (${name}) pada ${date}, dan masih menunggu verifikasi. Mohon kabari perkembangannya.`,
    endsTooSoon: (name, date) =>
      `Hari terakhir dokumen baru saya (${name}) adalah ${date}, dan itu terlalu cepat. Mohon petunjuk apa yang harus saya lakukan.`,
    opensTooLate: (name, date) =>
      `Saya perlu memperpanjang dokumen (${name}) untuk kontrak saya, tetapi perpanjangan baru dibuka pada ${date}. Mohon petunjuk apa yang harus saya lakukan.`,
    other: (name) => `Mohon kabari status dokumen saya (${name}), dan apa yang harus saya lakukan.`,
    ends: (date) => `Versi terverifikasi berlaku sampai ${date}.`,
    ended: (date) => `Versi terverifikasi berakhir pada ${date}.`,
  },
  contract: {
    subject: 'Dokumen untuk kontrak saya berikutnya',
    dates: (signOn, signOff) => `Kontrak saya berlangsung dari ${signOn} sampai ${signOff}.`,
    onBoard: {
      subject: 'Dokumen saya selama di kapal',
      dates: (signOn, signOff) => `Saya di kapal sejak ${signOn}, dan sign-off pada ${signOff}.`,
      closings: {
        'not-ready': 'Mohon petunjuk apa yang dapat saya urus dari kapal, dan apa yang dapat menunggu sampai sign-off.',
      },
    },
    headings: {
      toDo: 'Masih perlu diurus',
      withOffice: 'Sudah di kantor, atau akan dikirim',
      toAnswer: 'Saya belum yakin tentang ini',
      valid: 'Saya anggap sudah beres',
      waived: 'Saya anggap dikecualikan',
      notNeeded: 'Saya anggap tidak diperlukan',
    },
    opens: (date) => `Dapat saya perpanjang mulai ${date}`,
    prepared: (date) => `Perpanjangan sudah disiapkan, dikirim pada ${date}`,
    unsent: 'Sudah diisi, belum diterima kantor',
    closings: {
      'not-ready': 'Mohon petunjuk apa yang harus saya lakukan sebelum naik kapal.',
      'nothing-to-check': 'Belum ada dokumen tercatat untuk saya periksa. Mohon kabari dokumen apa yang diperlukan.',
      'no-rank':
        'Saya baru memeriksa dokumen yang tercatat, belum syarat jabatan saya. Mohon kabari dokumen apa yang diperlukan.',
      'no-ship-type': 'Saya belum memeriksa syarat jenis kapalnya. Mohon kabari apa lagi yang diperlukan.',
      'no-list':
        'Saya tidak dapat memeriksa menurut daftar perusahaan karena tidak terbaca. Mohon kabari apa lagi yang diperlukan.',
      ready: 'Menurut catatan saya tidak ada yang kurang atau akan habis. Mohon kabari jika ada yang masih diperlukan.',
    },
    readyOnOwnWord: 'Selebihnya sudah beres. Mohon kabari jika ada hal di atas yang tidak dapat diterima.',
  },
};
