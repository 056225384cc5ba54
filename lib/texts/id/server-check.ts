import type { Texts } from '../catalogue';

export const serverCheck: Texts['settings']['serverCheck'] = {
  title: 'Pemeriksaan server',
  hint: 'Menguji asumsi ekstensi tentang server, dengan paling banyak sepuluh panggilan baca dan bagian awal satu berkas. Tidak ada yang diubah.',
  run: 'Periksa server ini',
  running: 'Memeriksa server...',
  signedOut:
    'Masuk lewat panel samping untuk memeriksa server ini. Akun yang memiliki dokumen memberi hasil terlengkap.',
  copy: 'Salin hasil',
  copied: 'Hasil disalin. Tidak ada data pribadi di dalamnya.',
  outcomes: { passed: 'Sesuai', failed: 'Tidak sesuai', untold: 'Belum pasti' },
  totals: (passed, failed, untold) => `${passed} sesuai, ${failed} tidak sesuai, ${untold} belum pasti`,
  notChecked:
    'Tidak diperiksa: menyimpan, mengajukan, mengubah, memperpanjang, memakai lagi nomor yang ditolak, dan apa yang terjadi saat batas panggilan tercapai.',
  assumptions: {
    dates: { name: 'Tanggal', claim: 'Berupa tanggal saja, atau tengah malam waktu server.' },
    identity: { name: 'Identitas', claim: 'Data formulir kosong memuat id awak.' },
    issuerPages: { name: 'Halaman penerbit', claim: 'Dikirim utuh, atau menurut nomor halaman.' },
    cityPages: { name: 'Halaman kota', claim: 'Dikirim utuh, atau menurut nomor halaman.' },
    rateLimit: { name: 'Batas panggilan', claim: 'Semua jenis panggilan dihitung dalam satu batas.' },
    flags: { name: 'Penanda', claim: 'Penanda di katalog bernilai true atau false, 1 atau 0.' },
    refusals: { name: 'Penolakan', claim: 'Dikirim sebagai JSON, berbeda dari halaman portal Wi-Fi.' },
    history: { name: 'Riwayat', claim: 'Setiap versi memiliki status verifikasi.' },
    cardCounts: { name: 'Jumlah di kartu', claim: 'Cocok dengan baris terverifikasi di daftar.' },
    fileLinks: { name: 'Tautan berkas', claim: 'Tautan memberikan berkasnya tanpa token.' },
    rowIds: { name: 'Baris', claim: 'Setiap baris di daftar memiliki id.' },
    catalogueIds: { name: 'Id katalog', claim: 'Setiap baris memuat id jenis dokumennya.' },
  },
  reasons: {
    callFailed: 'Ada panggilan yang gagal.',
    rateLimited: 'Jatah panggilan menit ini habis. Periksa lagi sebentar lagi.',
    noDocuments: 'Akun ini tidak memiliki dokumen untuk diperiksa.',
    nothingToJudge: 'Jawaban server belum cukup untuk menilainya.',
    unreadableDates: 'Format sebagian tanggal tidak terbaca, sehingga tanggalnya tampil kosong.',
    timesOfDay: 'Sebagian tanggal memuat jam, dan bisa tampil selisih satu hari.',
    nearDateLine: 'Jamnya cocok dengan zona di kedua sisi garis tanggal. Bandingkan satu tanggal dengan sertifikatnya.',
    noCrewId: 'Id awak tidak dikirim. Dua ID milik satu orang bisa dianggap dua orang.',
    onePage: 'Hanya ada satu halaman.',
    unknownPaging: 'Jawaban tidak memuat nomor halaman yang dikenal. Halaman lain, jika ada, tidak ditawarkan.',
    pageIgnored: 'Halaman 2 diminta tetapi tidak dikirim. Hanya halaman pertama yang ditawarkan.',
    noLimitHeaders: 'Tidak ada jawaban yang menyebut sisa panggilan.',
    separateLimits:
      'Sebagian panggilan dihitung terpisah, sehingga ekstensi bisa menunggu terlalu dini atau terlambat.',
    unknownFlags: 'Sebagian bernilai lain dan dianggap mati. Kolom formulir bisa tidak tampil.',
    refusalNotJson:
      'Id yang tidak dikenal dijawab dengan halaman web atau pengalihan. Awak akan melihatnya sebagai gangguan jaringan.',
    noStatuses:
      'Sebagian tanpa status, atau statusnya tidak dikenal. Masa berlaku dokumen yang sedang diperpanjang bisa tidak terkonfirmasi.',
    countsDiffer: 'Jumlahnya berbeda. Setiap kartu menampilkan jumlah yang lebih besar.',
    linkRefused: 'Tautan ditolak, atau tidak menuju berkas. Lihat dan Unduh akan gagal.',
    hostNotAllowed: 'Browser belum mengizinkan host berkas. Unduh satu dokumen, izinkan akses, lalu periksa lagi.',
    rowsLeftOut: 'Sebagian baris tanpa id, dan tidak terlihat oleh awak.',
    noCatalogueIds:
      'Sebagian baris tidak memuatnya, sehingga tidak dapat dicocokkan dengan catalogueIds di daftar dokumen wajib.',
  },
};
