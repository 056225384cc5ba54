import type { Texts } from '../catalogue';
import { amount } from './amount';

const arrivedTimes = (times: string): string =>
  `Terkirim ${times} karena browser mengulanginya saat koneksi putus. Minta kantor crewing Anda menyisakan satu saja.`;

export const outbox: Texts['outbox'] = {
  title: 'Belum terkirim',
  unnamed: 'Dokumen baru',
  asDraft: 'Draf',
  forReview: 'Untuk diperiksa',
  steps: {
    form: 'Belum selesai',
    toReview: 'Perlu diperiksa',
    attention: 'Perlu tindakan',
  },
  waiting: 'Akan dikirim otomatis saat koneksi memungkinkan.',
  hold: {
    send: 'Kirim saat perpanjangan dibuka',
    offer: 'Anda dapat mengisinya sekarang. Komputer ini menyimpannya, lalu mengirimnya pada hari itu.',
    notOnShared:
      'Komputer bersama tidak dapat menjadwalkan perpanjangan. Siapkan di komputer pribadi, atau kembali pada hari itu.',
    done: 'Perpanjangan dijadwalkan',
    until: (date) => `Perpanjangan dijadwalkan pada ${date}`,
    goesOn: (date) => `Akan dikirim otomatis pada ${date}, saat perpanjangan dibuka. Tetaplah masuk di komputer ini.`,
  },
  progress: (size, elapsed) => `${size ? `${size}, ` : ''}sudah ${elapsed}`,
  checking: 'Mungkin sudah sampai, jadi kami periksa dulu sebelum mengirim ulang.',
  checkingRefusal: 'Server menolaknya, mungkin karena sudah sampai lebih dulu, jadi kami periksa daftarnya.',
  checkingRestored: 'Data ini berasal dari cadangan, jadi kami periksa dulu apakah sudah pernah dikirim.',
  setbacks: {
    unreachable: 'Server tidak dapat dihubungi.',
    'captive-portal': 'Yang menjawab adalah halaman web, bukan server. Anda mungkin perlu login ke Wi-Fi.',
    timeout: 'Server terlalu lama menjawab.',
    server: 'Server mengalami gangguan.',
    'rate-limited': 'Server membatasi permintaan.',
    'bad-answer': 'Jawaban server tidak jelas.',
  },
  noAnswer: 'Tidak ada jawaban.',
  nextTry: (wait) => `Dicoba lagi dalam ${wait}.`,
  sent: 'Sudah sampai, dan akan tampil setelah daftar dimuat ulang.',
  reasons: {
    refused: 'Tidak tersimpan.',
    changed: 'Dokumen ini berubah di server sejak Anda membukanya. Periksa dulu sebelum mengirim versi Anda.',
    'cannot-tell':
      'Kami tidak tahu apakah kiriman ini sampai. Lihat dokumennya untuk memastikan. Buang jika sudah sampai, atau kirim ulang.',
    'keeps-failing': 'Belum sampai setelah beberapa kali dicoba. Berkas yang lebih kecil mungkin bisa terkirim.',
    'file-gone':
      'Berkasnya tidak ada lagi di komputer ini, jadi belum terkirim. Tekan Ubah, lalu pilih berkasnya lagi.',
    'file-outdated':
      'PDF-nya dibuat oleh versi lama dan mungkin masih memuat halaman yang Anda hapus. Tekan Ubah agar PDF dibuat ulang, lalu kirim lagi.',
    'not-a-draft':
      'Draf ini sudah diajukan sebelum perubahan ini terkirim, jadi tidak dapat diubah lagi. Buang perubahan ini, dan hubungi kantor crewing Anda jika dokumennya perlu diperbaiki.',
    restored:
      'Data ini berasal dari cadangan dan belum sampai di server. Komputer lama masih bisa mengirimnya, jadi buang data ini di sana, atau keluar dari akun di sana. Lalu konfirmasi di sini.',
    'restored-in-doubt':
      'Data ini berasal dari cadangan, dan kami tidak tahu apakah komputer lama sudah mengirimnya. Periksa dokumen Anda, dan buang data ini jika sudah. Jika belum, buang di sana, atau keluar dari akun di sana. Lalu konfirmasi di sini.',
    'already-there':
      'Server sudah memiliki dokumen yang mirip, mungkin dari komputer lain. Periksa dokumen Anda sebelum mengirim yang ini.',
    doubled: arrivedTimes('lebih dari sekali'),
  },
  arrivedTimes: (copies) => arrivedTimes(amount(copies, 'kali')),
  arrivedLate: (copies) =>
    `Terkirim ${amount(copies, 'kali')} karena kiriman yang dikira hilang ternyata sampai terlambat. Minta kantor crewing Anda menyisakan satu saja.`,
  alreadySubmitted: 'Draf ini sudah diajukan sebelumnya, jadi kiriman ini boleh dibuang.',
  sentElsewhere: 'Sudah ada di server, jadi tidak dikirim lagi',
  batchSubmitted: (count) => `${amount(count, 'dokumen')} terkirim ke pemeriksa`,
  batchSaved: (count) => `${amount(count, 'draf')} tersimpan`,
  batchRest: (count) => `${amount(count, 'lainnya')} perlu tindakan Anda di dasbor.`,
  savedAge: (age) => `Disimpan di komputer ini ${age}.`,
  importList: 'Daftar impor',
  importWaiting: (count) => `${amount(count, 'entri')} di komputer ini, belum dikirim.`,
  damagedName: 'Data rusak',
  damaged: 'Data ini rusak dan tidak dapat dibuka. Periksa dokumen Anda, lalu isi lagi jika belum ada.',
  retry: 'Coba lagi',
  sendAgain: 'Kirim ulang',
  sendAnyway: 'Tetap kirim',
  confirm: 'Konfirmasi',
  edit: 'Ubah',
  continue: 'Lanjutkan',
  discard: 'Buang',
  dismiss: 'Tutup',
  editTitle: 'Data ini mungkin sudah sampai',
  editMayHaveArrived: 'Periksa dokumen Anda sebelum mengirimnya lagi, agar tidak ada dua salinan di server.',
  editAnyway: 'Tetap ubah',
  discardTitle: 'Buang data ini?',
  discardWarning: 'Isian Anda dan berkasnya akan dihapus dari komputer ini.',
  discardMayHaveArrived: 'Data ini mungkin sudah sampai di server, dan membuangnya tidak membatalkan kiriman.',
  queued: 'Dokumen menunggu dikirim',
  queuedHint: 'Tersimpan di komputer ini, dan akan dikirim otomatis saat koneksi memungkinkan.',
  keepOpen:
    'Biarkan browser terbuka dan jangan keluar. Di komputer bersama, data yang belum terkirim hilang saat browser ditutup.',
  stillChecking: 'Memeriksa apakah dokumen sudah sampai',
  noNeedToRepeat: 'Jangan isi ulang. Jika belum sampai, dokumen akan dikirim otomatis.',
  stillSending: 'Dokumen sedang dikirim',
  stillSendingHint: 'Panel boleh ditutup. Biarkan browser tetap terbuka.',
  sameForm: 'Formulir ini sudah dikirim dari jendela lain.',
  sameDocument: 'Dokumen ini masih memiliki data yang belum terkirim. Selesaikan atau buang dulu di dasbor.',
  onDocument: {
    waiting: 'Menunggu dikirim',
    sending: 'Sedang dikirim',
    checking: 'Memeriksa apakah sudah sampai',
    sent: 'Baru terkirim',
    attention: 'Kiriman perlu tindakan',
  },
  alreadyEntered: 'Anda sudah mengisi formulir ini, jadi tidak perlu mengisinya lagi.',
  staysQueued: 'Data ini tetap dalam antrean seperti semula, kecuali Anda mengubahnya.',
  takenBack: 'Data ini sudah Anda ubah, jadi baru dikirim setelah Anda menyimpan atau mengajukannya lagi.',
  sentMeanwhile: 'Data ini terkirim saat Anda membukanya, tanpa perubahan yang dibuat di sini.',
  keepSeparately: 'Simpan terpisah',
  restored: 'Formulir yang belum selesai dipulihkan',
  savedAsYouType: 'Disimpan di komputer ini selagi Anda mengetik.',
  savedWhileOpen: 'Disimpan selagi Anda mengetik, tetapi hanya selama browser terbuka.',
  discardForm: 'Buang formulir',
  notSaving: 'Formulir ini tidak tersimpan otomatis',
};
