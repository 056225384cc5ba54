// Made-up documents of fictitious people.

export const PERSONAL = {
  'a police clearance': {
    pages: `
  KEPOLISIAN NEGARA REPUBLIK INDONESIA
       #SURAT KETERANGAN CATATAN KEPOLISIAN
       Nomor : SKCK/YANMAS/4410/VIII/2026/INTELKAM

  Nama                        : RAHMAT CONTOH WIJAYA
  Tempat dan tgl. lahir       : Tegal, 9 Februari 1988
  Nomor Kartu Tanda Penduduk  : 3376000902880001
  Nomor Paspor                : X4820571
  Berlaku dari tanggal        : 10 Agustus 2026
  Sampai dengan               : 10 Februari 2027

                              Dikeluarkan di  : Tegal
                              Pada tanggal    : 10 Agustus 2026`,
    values: ['SKCK', 'SKCK/YANMAS/4410/VIII/2026/INTELKAM', '2026-08-10', '2027-02-10', 'Polri', 'Kota Tegal'],
  },
  'an identity card, which has no title': {
    pages: `
            PROVINSI JAWA TENGAH
            KABUPATEN KLATEN
  NIK               : 3376000902880001
  Nama              : RAHMAT CONTOH WIJAYA
  Tempat/Tgl Lahir  : TEGAL, 09-02-1988
  Alamat            : JL. CONTOH NO. 1234
  Status Perkawinan : KAWIN
  Kewarganegaraan   : WNI                       KLATEN
  Berlaku Hingga    : SEUMUR HIDUP              04-07-2018`,
    values: ['e-KTP', '3376000902880001', '2018-07-04', '', '', 'Kab. Klaten'],
  },
  'a tax card': {
    pages: `
  KEMENTERIAN KEUANGAN REPUBLIK INDONESIA
  DIREKTORAT JENDERAL PAJAK
  NPWP : 09.254.294.3-407.000
  RAHMAT CONTOH WIJAYA
  NIK : 3376000902880001`,
    values: ['NPWP', '09.254.294.3-407.000', '', '', '', ''],
  },
  'a birth certificate': {
    pages: `
        DINAS KEPENDUDUKAN DAN PENCATATAN SIPIL
           #KUTIPAN AKTA KELAHIRAN
           No. 812/TP/1995

  bahwa di Tegal pada tanggal 9 Februari 1988 telah lahir
  RAHMAT CONTOH WIJAYA
  Kutipan ini dikeluarkan di Tegal pada tanggal 17 Juli 1995`,
    values: ['Akte Kelahiran', '812/TP/1995', '1995-07-17', '', 'Dukcapil', 'Kota Tegal'],
  },
  'a diploma': {
    pages: `
     KEMENTERIAN PERHUBUNGAN                  Nomor Ijazah: 402012015000311
     POLITEKNIK ILMU PELAYARAN MAKASSAR
     Keputusan Menteri Nomor 81 Tahun 1999 tanggal 13 Oktober 1999
              #IJAZAH
     diberikan kepada RAHMAT CONTOH WIJAYA
     Tempat, tanggal lahir : Tegal, 9 Februari 1988
     Nomor Induk Taruna : 11.41.077
     Tanggal kelulusan : 24 Juli 2015
                                  Makassar, 2 September 2015`,
    values: ['Ijazah Terakhir', '402012015000311', '2015-09-02', '', 'PIP Makassar', 'Kota Makassar'],
  },
  'a family card, with a table of birth dates': {
    pages: `
                     #KARTU KELUARGA
                     No. 3376012503190004
  Nama Kepala Keluarga : RAHMAT CONTOH WIJAYA        Kabupaten/Kota : KOTA TEGAL
  No   Nama Lengkap            NIK                 Tempat Lahir     Tanggal Lahir
  1    RAHMAT CONTOH WIJAYA    3376000902880001    TEGAL            09-02-1988
  2    SITI CONTOH             3376004511900002    CIREBON          05-11-1990
  3    ADI CONTOH              3376000107180003    TEGAL            01-07-2018

  Dikeluarkan Tanggal : 25-03-2019        KEPALA DINAS KEPENDUDUKAN DAN
                                          PENCATATAN SIPIL`,
    values: ['KK', '3376012503190004', '2019-03-25', '', 'Dukcapil', ''],
  },
  'a letter of sea service': {
    pages: `
   PT CONTOH LINES
        #SURAT KETERANGAN MASA LAYAR
        No. 118/CL/CREW/2026
  Nama : RAHMAT CONTOH WIJAYA
  Buku Pelaut : G 104477
  Ijazah : ANT III
  Sign on : 2 Januari 2026       Sign off : 30 September 2026
                           Jakarta, 5 Oktober 2026`,
    values: ['', '118/CL/CREW/2026', '2026-10-05', '', '', 'DKI Jakarta'],
  },
  'a police clearance that is valid for six months': {
    pages: `
  POLRES TEGAL KOTA
       #SURAT KETERANGAN CATATAN KEPOLISIAN
       No. Pol : SKCK/1180/XI/YAN.2.3/2026
  Nama              : Rahmat Contoh Wijaya
  TTL               : Tegal, 09-02-1988
  NIK               : 3376000902880001
  Berada di Indonesia dari : 09-02-1988 sampai dengan : 16-11-2026
  Berlaku 6 (enam) bulan terhitung sejak tanggal dikeluarkan
                              Tegal, 16 Nopember 2026`,
    values: ['SKCK', '?SKCK/1180/XI/YAN.2.3/2026', '2026-11-16', '2027-05-16', 'Polri', 'Kota Tegal'],
  },
};
