// Made-up documents of fictitious people, with the model-labelled values that they should fill in.
import type { ReadField } from '@/lib/reading/findings';

export interface Layout {
  pages: string | string[];
  /** Document, number, issued date, expiry date, issuer and place. An empty one must be left empty. */
  values: [string, string, string, string, string, string];
}

export const FIELDS: ReadField[] = ['documentTypeId', 'number', 'issuedDate', 'expiryDate', 'issuerId', 'placeId'];

export const LAYOUTS: Record<string, Layout> = {
  'a passport with labels above its values': {
    pages: `
                    #REPUBLIK INDONESIA
  PASPOR            JENIS / TYPE   KODE NEGARA / COUNTRY CODE    NO. PASPOR / PASSPORT NO.
  PASSPORT          P              IDN                           X4820571
                    NAMA LENGKAP / FULL NAME
                    RAHMAT CONTOH WIJAYA
                    TGL. LAHIR / DATE OF BIRTH          TEMPAT LAHIR / PLACE OF BIRTH
                    09 FEB 1988                         TEGAL
                    TGL. PENGELUARAN / DATE OF ISSUE    TGL. HABIS BERLAKU / DATE OF EXPIRY
                    14 JUN 2023                         14 JUN 2033
                    NO. REG.                            KANTOR YANG MENGELUARKAN / ISSUING OFFICE
                    1A11JB4402-XRT                      CIREBON

  P<IDNWIJAYA<<RAHMAT<CONTOH<<<<<<<<<<<<<<<<<<
  X4820571<2IDN8802093M3306149<<<<<<<<<<<<<<04`,
    values: ['Paspor', 'X4820571', '2023-06-14', '2033-06-14', 'Kanim Cirebon', 'Kota Cirebon'],
  },
  'a passport whose labels are illegible': {
    pages: `
          ?Dn1e cf bnh
          09 FEB /FEV 88
          ?Dale d lsse            ?Aulhcny
          14 JUN /JUIN 23         HMPO
          ?Dt o expy
          14 JUN /JUIN 33
  P<IDNWIJAYA<<RAHMAT<CONTOH<<<<<<<<<<<<<<<
  X4820571<2IDN8802093M3306149<<<<<<<<<<<<<<04`,
    values: ['Paspor', 'X4820571', '2023-06-14', '2033-06-14', '', ''],
  },
  'a US visa, whose zone has the number of the passport': {
    pages: `
  #VISA            UNITED STATES OF AMERICA
          Issuing Post Name                 Control Number
          SURABAYA                          20240650120007
          Surname
          WIJAYA
          Given Name                        Visa Type /Class
          RAHMAT CONTOH                     R    C1/D
          Passport Number     Sex     Birth Date      Nationality
          X4820571            M       09FEB1988       IDSA
          Entries     Issue Date      Expiration Date
          M           06MAR2024       04MAR2029
                                                 R7731904
  VNUSAWIJAYA<<RAHMAT<CONTOH<<<<<<<<<<<<<<<<<<
  X4820571<2IDN8802093M2903046<<<<<<<<<<<<<<<<`,
    values: ['Visa USA', '', '2024-03-06', '2029-03-04', 'Kedutaan Amerika', 'Kota Surabaya'],
  },
  'a Schengen visa': {
    pages: `
  #VISUM / VISA                 NLD        017345902
        VALID FOR    SCHENGEN STATEN
        FROM    01-11-26       UNTIL    30-04-27
        TYPE OF VISA   C    NUMBER OF ENTRIES   MULT
        ISSUED IN    JAKARTA
        ON    19-10-26      NUMBER OF PASSPORT    X4820571
        SURNAME, NAME    WIJAYA, RAHMAT CONTOH
  VCNLDWIJAYA<<RAHMAT<CONTOH<<<<<<<<<<
  0173459023IDN8802093M2704302<<<<<<<<`,
    values: ['Visa Schengen', '017345902', '2026-10-19', '2027-04-30', '', 'DKI Jakarta'],
  },
  'the two sides of a seafarer identity card': {
    pages: [
      `
  #SEAFARERS' IDENTITY DOCUMENT
  This document is not a passport.
  Date of issue       Place of issue
  20.01.2025          BATAM`,
      `
  ISIDNSID0042713<<<<<<<<<<<<<<<
  8802093M3001204IDN<<<<<<<<<<<0
  WIJAYA<<RAHMAT<CONTOH<<<<<<<<<`,
    ],
    values: ['SID', 'SID004271', '2025-01-20', '2030-01-20', '', 'Kota Batam'],
  },
  'a seaman’s book with each label in two rows': {
    pages: `
            KEMENTERIAN PERHUBUNGAN
       DIREKTORAT JENDERAL PERHUBUNGAN LAUT
     KANTOR KESYAHBANDARAN UTAMA TANJUNG PERAK

            #BUKU PELAUT

  Nomor Buku Pelaut        : G 104477
  Seaman's Book No.
  Kode Pelaut              : 6211000042
  Seafarer Code
  Tempat & Tanggal Lahir   : Tegal, 09 Februari 1988
  Place & Date of Birth
  Dikeluarkan di           : Surabaya
  Issued at
  Tanggal                  : 03 Mei 2025
  Date
  Berlaku sampai           : 03 Mei 2028
  Valid until`,
    values: ['Seaman Book', 'G 104477', '2025-05-03', '2028-05-03', 'Syahbandar Tanjung Perak', 'Kota Surabaya'],
  },
  'a flag state’s seaman’s book': {
    pages: `
         REPUBLIC OF PANAMA
      AUTORIDAD MARITIMA DE PANAMA
         #SEAMAN'S BOOK

  Book No. PA0388123
  Passport No. X4820571
  Fecha de expedición / Date of issue: 11 ENE 2024
  Fecha de vencimiento / Date of expiry: 10 ENE 2029`,
    values: ['Seaman Book Panama', 'PA0388123', '2024-01-11', '2029-01-10', 'Panama Maritime Authority', ''],
  },
  'a basic training certificate that lists its parts and its course': {
    pages: `
  No. Seri: CP 5512093                         Nomor Sertifikat / Certificate No.
                                               6211000042010324
            DIRECTORATE GENERAL OF SEA TRANSPORTATION
               #CERTIFICATE OF PROFICIENCY

  Issued under the provisions of the STCW Convention of 7 July 1978, as amended
  This is to certify that       RAHMAT CONTOH WIJAYA
  Place and date of birth       TEGAL, 09 February 1988
  has completed an approved training and passed the assessment in

               #BASIC TRAINING

  Personal Survival Techniques
  Fire Prevention and Fire Fighting
  Elementary First Aid
  held from 05 August 2024 to 16 August 2024 under Regulation No. 70/2013

                                     Semarang, 27 August 2024
  Valid until 27 August 2029         On behalf of the Director General
                                     NIP. 19700101 199503 1 001`,
    values: ['BT', '6211000042010324', '2024-08-27', '2029-08-27', 'Hubla', 'Kota Semarang'],
  },
  'a tanker certificate that begins like basic training': {
    pages: `
        POLITEKNIK ILMU PELAYARAN MAKASSAR
           #SERTIFIKAT KETERAMPILAN
              Nomor: 6211000042390425

  BASIC TRAINING FOR OIL AND CHEMICAL TANKER CARGO OPERATIONS

  Dilaksanakan tanggal 6 s/d 11 Oktober 2025
  Sertifikat ini berlaku selama 5 (lima) tahun sejak tanggal diterbitkan.

                              Ditetapkan di : Makassar
                              Pada tanggal : 20 Oktober 2025`,
    values: ['BOCT', '6211000042390425', '2025-10-20', '2030-10-20', 'PIP Makassar', 'Kota Makassar'],
  },
  'a certificate for security duties, with captions under its values': {
    pages: `
              #CERTIFICATE
  SECURITY AWARENESS TRAINING FOR SEAFARERS
  WITH DESIGNATED SECURITY DUTIES

  Cert. No: SD-24-00917

  18 March 2024             18 March 2029
  Date of issue             Date of expiry`,
    values: ['SDSD', 'SD-24-00917', '2024-03-18', '2029-03-18', '', ''],
  },
  'a certificate of competency': {
    pages: `
        DIREKTORAT JENDERAL PERHUBUNGAN LAUT
           #SERTIFIKAT KEAHLIAN PELAUT
           CERTIFICATE OF COMPETENCY
           No. 6211000042N30222

           #AHLI NAUTIKA TINGKAT III
           DECK OFFICER CLASS III
  in accordance with Regulation II/1 of the Convention
  Nama / Name : RAHMAT CONTOH WIJAYA
  Lahir di Tegal pada tanggal 9 Februari 1988
  Lulus ujian tanggal 2 Maret 2022

                        Jakarta, 21 April 2022`,
    values: ['COC ANT-3', '6211000042N30222', '2022-04-21', '', 'Hubla', 'DKI Jakarta'],
  },
  'a national endorsement, written as a paragraph': {
    pages: `
        DIRECTORATE GENERAL OF SEA TRANSPORTATION
     #ENDORSEMENT ATTESTING THE ISSUE OF A CERTIFICATE

  The Government of Indonesia certifies that Certificate No. 6211000042N30222 has been issued to
  RAHMAT CONTOH WIJAYA, who has been found duly qualified in accordance with regulation II/1 and
  competent to perform the following functions, subject to any limitations indicated, until
  21 April 2027.

  Endorsement No. 6211000042NC0222 issued on 25 April 2022
  Date of birth of the holder of the certificate: 09 February 1988`,
    values: ['COE', '6211000042NC0222', '2022-04-25', '', 'Hubla', ''],
  },
  'a flag’s endorsement that describes the national certificate first': {
    pages: `
           THE REPUBLIC OF LIBERIA
           LIBERIA MARITIME AUTHORITY
     #ENDORSEMENT ATTESTING THE RECOGNITION

  Certificate of Competency No. 6211000042N30222 issued by Indonesia on 21 April 2022
  CoC expiry date:        21 April 2027

  Endorsement No.:        LR-2291045
  Date of issue:          Sep 14, 2023
  Date of expiry:         Apr 21, 2027
  Issued at:              Singapore`,
    values: ['Liberia Endorsement', 'LR-2291045', '2023-09-14', '2027-04-21', 'Liberian Registry', 'Singapore'],
  },
  'a seafarer’s medical with the holder’s other papers': {
    pages: `
  RUMAH SAKIT CONTOH MEDIKA
  Jl. Contoh Raya No. 1204, Surabaya     Telp. 031-5550100

        #SERTIFIKAT KESEHATAN PELAUT
        No: 0457/SKP/RSCM/IX/2026

  Nama                  : Tn. Rahmat C. Wijaya
  No. Paspor            : X4820571
  No. Buku Pelaut       : G 104477
  Tanggal lahir         : 09-02-1988
  Tanggal pemeriksaan   : 02-09-2026
  Masa berlaku          : 02-09-2026 s/d 01-09-2028`,
    values: [
      'Sertifikat Kesehatan Pelaut',
      '0457/SKP/RSCM/IX/2026',
      '2026-09-02',
      '2028-09-01',
      'RS Contoh Medika',
      '',
    ],
  },
  'a check-up that is valid for a period after the examination': {
    pages: `
  Contoh Pelaut Clinic
        #MEDICAL CHECK-UP REPORT

  Name: Rahmat Wijaya                 Date of birth: 9 Feb 1988
  Date of examination: 3rd November 2026
  Drug and alcohol screening was negative, and the seafarer is fit for duty at sea.
  This certificate is valid for twelve months from the date of
  examination.

                     Batam, 5 November 2026`,
    values: ['MCU', '', '2026-11-05', '2027-11-03', 'Klinik Contoh Pelaut', 'Kota Batam'],
  },
  'a vaccination card with a table': {
    pages: `
  INTERNATIONAL CERTIFICATE OF VACCINATION OR PROPHYLAXIS
  This is to certify that Rahmat Contoh Wijaya     date of birth 9 February 1988
  Passport No. X4820571

  Vaccine            Date             Manufacturer and batch no.     Valid from
  YELLOW FEVER       15 JAN 2020      Contoh Farma R3E771            25 JAN 2020
                                                                     for life`,
    values: ['Buku Kuning', '', '2020-01-15', '', '', ''],
  },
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
  'a course that only the employer’s list names': {
    pages: `
  PT. CONTOH SAFETY INDONESIA
       #Helicopter Underwater Escape Training

  Awarded to Rahmat Contoh Wijaya
  Course date: 2025-02-10
  Certificate Number: 5095 2502 1177
  Issued: 2025-02-12       Expires: 2029-02-11`,
    values: [
      'Helicopter Underwater Escape Training (HUET)',
      '5095 2502 1177',
      '2025-02-12',
      '2029-02-11',
      'PT Contoh Safety Indonesia',
      '',
    ],
  },
  'a certificate that has lost its spaces': {
    pages: `
  #CERTIFICATEOFPROFICIENCY

  #ADVANCEDFIREFIGHTING

  CertificateNo．：62110O0042060323
  Dateofbirth：09February1988
  Placeanddateofissue：Jakarta，120ctober2023
  Dateofexpiry：12October2O28`,
    values: ['AFF', '6211000042060323', '2023-10-12', '2028-10-12', '', 'DKI Jakarta'],
  },
  'a certificate that the employer does not list': {
    pages: `
     #CERTIFICATE OF ATTENDANCE
     Ship Handling and Manoeuvring
  Certificate No: SH/0192/25
  Date of issue: 4 June 2025`,
    values: ['', 'SH/0192/25', '2025-06-04', '', '', ''],
  },
  'a receipt for a course': {
    pages: `
  POLITEKNIK ILMU PELAYARAN SEMARANG
        #KWITANSI
  No. 004512
  Untuk pembayaran    : Diklat Basic Safety Training dan sertifikat
                      Semarang, 2 Agustus 2024`,
    values: ['', '', '', '', '', ''],
  },
  'a curriculum vitae': {
    pages: `
        #CURRICULUM VITAE
  Document          Number          Date of issue       Date of expiry
  PASSPORT          X4820571        14 June 2023        14 June 2033`,
    values: ['', '', '', '', '', ''],
  },
  'a letter from home': {
    pages: `
                      Tegal, 3 Desember 2026
  Jangan lupa membawa paspor dan buku pelaut ketika berangkat ke Jakarta minggu depan.
  No. 0812 0000 0000`,
    values: ['', '', '', '', '', ''],
  },
  'a voucher with an expiry date': {
    pages: `
  #INTERNET 5 GB
  Number: 8812 3345 9001
  Valid until 31 January 2027`,
    values: ['', '', '', '', '', ''],
  },
};
