import type { Texts } from '../catalogue';

export const signIn: Texts['signIn'] = {
  idType: 'Jenis ID',
  ids: { personnel: 'NIP', maritime: 'Kode Pelaut' },
  idExamples: { personnel: 'C-001', maritime: 'Maksimal 10 digit' },
  nik: 'NIK',
  nikExample: '16 digit, sesuai KTP',
  note: 'Masukkan NIP dan NIK untuk memverifikasi identitas Anda. Kode OTP akan dikirim ke kontak Anda yang terdaftar agar Anda dapat masuk dengan aman.',
  sharedComputer: 'Ini komputer bersama',
  sharedComputerTerms: (idleMinutes, hasWindows) => [
    `Anda keluar otomatis saat ${hasWindows ? 'jendela terakhir' : 'tab terakhir aplikasi ini'} ditutup, dan setelah ${idleMinutes} menit tanpa aktivitas.`,
    'Data yang belum terkirim hilang saat browser ditutup, begitu juga pelayaran dan data pribadi.',
    'Berkas yang Anda buka atau unduh tetap ada di komputer ini.',
  ],
  request: 'Minta OTP',
  requesting: 'Memproses permintaan...',
  missingFields: 'Lengkapi semua kolom wajib',
  digitsOnly: (field) => `${field} hanya boleh berisi angka`,
  tooManyDigits: (field, limit, typed) => `${field} maksimal ${limit} digit. Isian ini ${typed} digit.`,
  tooManyCharacters: (field, limit, typed) => `${field} maksimal ${limit} karakter. Isian ini ${typed} karakter.`,
  rounded: (field) =>
    `Spreadsheet membulatkan nomor ini sehingga ada digit yang hilang. Ketik ${field} Anda secara lengkap.`,
  sending: 'Mengirim kode OTP...',
  sent: 'Kode OTP berhasil dikirim!',
  sendFailed: 'Gagal mengirim kode OTP. Silakan coba lagi.',
  codePrompt: 'Masukkan kode OTP Anda.',
  codeSentFor: (field, id) => `Kami mengirim kode ke kontak yang terdaftar untuk ${field} ${id}.`,
  code: 'Kode OTP',
  digit: (position) => `Digit ${position}`,
  missingCode: 'Masukkan kode OTP',
  noCodeInPaste: 'Teks itu tidak memuat tepat satu kode 6 digit. Ketik saja kodenya.',
  verify: 'Verifikasi',
  validating: 'Memeriksa kode OTP...',
  welcome: 'Berhasil masuk! Selamat datang kembali.',
  wrongCode: 'Kode OTP salah. Silakan coba lagi.',
  verificationFailed: 'Verifikasi OTP gagal',
  resend: 'Kirim ulang kode',
  resendNeedsNik: 'NIK Anda tidak pernah disimpan. Masukkan lagi untuk mendapat kode baru.',
  useAnotherId: 'Pakai ID lain',
  finishing: 'Memuat data Anda...',
  unfinished: 'Kode Anda diterima, tetapi data Anda belum termuat. Anda tidak perlu kode baru.',
  onDisk: {
    found: (unsent, kept) =>
      `Ada ${[unsent > 0 && `${unsent} dokumen yang belum terkirim`, kept > 0 && `${kept} berkas offline`].filter(Boolean).join(' dan ')} milik Anda di komputer ini.`,
    question: 'Anda masuk dengan pilihan komputer bersama, yang tidak menyimpan apa pun setelah browser ditutup.',
    choices: {
      personal: {
        label: 'Ini komputer saya sendiri',
        result: 'Semuanya tetap tersimpan, dan Anda dapat melanjutkannya.',
      },
      leave: {
        label: 'Biarkan tersimpan di sini',
        result:
          'Data tidak ditampilkan atau dikirim kali ini. Data menunggu sampai Anda masuk lagi, jadi jangan diisi ulang.',
      },
      move: {
        label: 'Pindahkan ke sesi ini',
        result: 'Saat browser ditutup, berkas offline dan semua yang belum terkirim akan hilang.',
      },
    },
  },
  loggedOut: 'Berhasil keluar',
  loggedOutLocally: 'Sudah keluar dari perangkat ini',
};
