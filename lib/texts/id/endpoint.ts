import type { Texts } from '../catalogue';

export const endpoint: Texts['endpoint'] = {
  title: 'Pengaturan Endpoint API',
  intro: 'Atur URL server API untuk semua permintaan aplikasi.',
  current: 'Endpoint saat ini',
  field: 'URL Endpoint API',
  save: 'Simpan Endpoint',
  test: 'Uji Koneksi',
  reset: 'Kembalikan ke Bawaan',
  problems: {
    empty: 'Masukkan URL endpoint API',
    invalid: 'Masukkan URL yang valid, diawali http:// atau https://',
    query: 'Hapus tanda tanya dan semua teks sesudahnya. Endpoint tidak boleh memuat kueri.',
    fragment: 'Hapus tanda # dan semua teks sesudahnya. Endpoint tidak boleh memuat fragmen.',
    password: 'Hapus nama pengguna dan kata sandi. Endpoint tidak boleh memuatnya.',
  },
  emptyToTest: 'Masukkan URL endpoint API yang akan diuji',
  testPassed: 'Uji koneksi berhasil! Endpoint API dapat dihubungi.',
  testFailed: 'Uji koneksi gagal. Periksa URL, lalu coba lagi.',
  status: (code) => `Server menjawab dengan status ${code}`,
  webPage: 'Yang menjawab adalah halaman web, bukan API. Periksa alamatnya, atau masuk ke Wi-Fi.',
  suggestion: (url) => `Alamat biasanya diakhiri /api. Coba ${url}`,
  saved: (url) => `Endpoint API berhasil diperbarui: ${url}`,
  savedUntested: (url) => `Endpoint API tersimpan, tetapi uji koneksi gagal: ${url}. Pastikan URL sudah benar.`,
  wasReset: (url) => `Endpoint API dikembalikan ke bawaan: ${url}`,
  unencrypted:
    'Endpoint ini diawali http://, jadi siapa pun di jaringan dapat membaca NIK, kode, dan dokumen Anda. Gunakan https:// jika server menyediakannya.',
  signOutTitle: 'Ganti endpoint dan keluar?',
  signOutWarning:
    'Sesi Anda hanya berlaku di server saat ini. Anda perlu kode baru untuk masuk lagi. Data yang belum terkirim, pelayaran, data pribadi, dan kontrak terikat pada server saat ini, dan tampil lagi saat Anda masuk ke server itu.',
  signOutAndChange: 'Keluar dan ganti',
};
