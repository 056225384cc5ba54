// Made-up documents of fictitious people.

export const MEDICAL = {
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
  'an American medical certificate with the month first': {
    pages: `
       UNITED STATES COAST GUARD
       #MEDICAL CERTIFICATE

  Seafarer Name: WIJAYA, RAHMAT C         DOB: 02/09/1988
  Reference Number: 3312045               Certificate Number: 000412877
  Date of Examination: 03/04/2026         Issue Date: 03/17/2026
  STCW Expiration Date: 03/04/2028`,
    values: ['Sertifikat Kesehatan Pelaut', '000412877', '2026-03-17', '2028-03-04', '', ''],
  },
  'a British medical in boxes': {
    pages: `
  Maritime & Coastguard Agency                         Serial No. 1204577
       #SEAFARER MEDICAL CERTIFICATE (ENG 1)
  This certificate is issued under the Merchant Shipping Regulations 2010

  ~Surname                          ~Forename(s)
  WIJAYA                            RAHMAT CONTOH
  ~Date of Birth                    ~Passport / Discharge Book No.
  09/02/1988                        X4820571
  ~Date of last colour vision test
  14/05/2022

  ~Date of Examination              ~Expiry date of certificate (no more than 2 years)
  21/05/2026                        20/05/2028`,
    values: ['Sertifikat Kesehatan Pelaut', '?1204577', '2026-05-21', '2028-05-20', '', ''],
  },
  'a laboratory’s drug test': {
    pages: `
  KLINIK CONTOH PELAUT
  Jl. Contoh No. 88, Batam 29432
        #SURAT KETERANGAN BEBAS NARKOBA
        No. 221/SKBN/KCP/X/2026
  No. Lab : 2610140031           No. RM : 00-41-77
  Nama : Rahmat Contoh Wijaya    Tgl. Lahir : 09/02/1988
  Tgl. Sampel : 13/10/2026       Tgl. Cetak : 16/10/2026
  Amphetamine       Negatif      Cut-off 1000 ng/mL
  Surat ini berlaku 6 bulan sejak tanggal dikeluarkan.
                                     Batam, 14 Oktober 2026`,
    values: ['Drug & Alcohol', '221/SKBN/KCP/X/2026', '2026-10-14', '2027-04-14', 'Klinik Contoh Pelaut', 'Kota Batam'],
  },
  'a typhoid vaccination with the vaccine’s own expiry': {
    pages: `
  Klinik Contoh Pelaut
      #TYPHOID VACCINATION CERTIFICATE
  Name : Rahmat Contoh Wijaya
  Vaccine : Contoh Vi      Batch No. : V2A881      Exp. : 30/11/2027
  Date : 16/06/2026
  Valid for 3 years`,
    values: ['', '', '2026-06-16', '2029-06-16', 'Klinik Contoh Pelaut', ''],
  },
  'a medical whose validity is a range in English': {
    pages: `
  Contoh Medika Hospital                       Ref: CMH/SEA/26/0871
  12 Harbour Road, Batam
       #Medical Fitness Certificate for Service at Sea
  Seafarer        Rahmat Contoh Wijaya         Born        09.02.1988
  Rank            Second Officer               Passport    X4820571
  Chest X-ray taken on 11.05.2026. Audiogram dated 12.05.2026.
  Certificate no.     MF-26-0871
  Valid from 13.05.2026 to 12.05.2028
  Signed at Batam on 13.05.2026`,
    values: ['Sertifikat Kesehatan Pelaut', 'MF-26-0871', '2026-05-13', '2028-05-12', 'RS Contoh Medika', 'Kota Batam'],
  },
  'a check-up with a date for the next one': {
    pages: `
  KLINIK CONTOH PELAUT
     #HASIL MEDICAL CHECK UP
  Nama Pasien : RAHMAT CONTOH WIJAYA       Tgl MCU : 08 Okt 2026
  Tgl Lahir : 09 Feb 1988                  Perusahaan : PT Contoh Lines
  Kesimpulan : FIT TO WORK
  Hasil ini berlaku s.d. 08 Okt 2027
  Kontrol ulang tanggal 08 Jan 2027
                             Batam, 08 Okt 2026`,
    values: ['MCU', '', '2026-10-08', '2027-10-08', 'Klinik Contoh Pelaut', 'Kota Batam'],
  },
  'a vaccination card with several vaccines': {
    pages: `
  #INTERNATIONAL CERTIFICATE OF VACCINATION
  Name: Rahmat Contoh Wijaya      No. E00-1184402
  Vaccine          Date            Batch       Valid until
  Meningitis       02 Mar 2022     A1184       02 Mar 2025
  Yellow Fever     19 Aug 2023     T7V21       Lifetime`,
    values: ['Buku Kuning', 'E00-1184402', '2023-08-19', '', '', ''],
  },
  'a medical with two columns of labels': {
    pages: `
  RS CONTOH MEDIKA
        #MEDICAL CERTIFICATE FOR SERVICE AT SEA
  Last name      WIJAYA              Certificate number     RSCM-26-10442
  First name     RAHMAT CONTOH       Examined on            19/10/2026
  Date of birth  09/02/1988          Issued on              20/10/2026
  Seaman book    G 104477            Expires on             19/10/2028
  Fit for look-out duties: Yes       Place                  Surabaya
  Doctor's licence no. 503/1187/2021, valid until 30/06/2027`,
    values: [
      'Sertifikat Kesehatan Pelaut',
      'RSCM-26-10442',
      '2026-10-20',
      '2028-10-19',
      'RS Contoh Medika',
      'Kota Surabaya',
    ],
  },
  'a drug and alcohol test in English': {
    pages: `
  Klinik Contoh Pelaut                     Report no: DA/26/2207
      #DRUG AND ALCOHOL TEST CERTIFICATE
  Donor: Rahmat Contoh Wijaya              D.O.B.: 09-Feb-1988
  Specimen collected: 01-Dec-2026          Result: NEGATIVE
  Date issued: 02-Dec-2026                 Valid for 12 months
  Issued at: Batam`,
    values: ['Drug & Alcohol', 'DA/26/2207', '2026-12-02', '2027-12-02', 'Klinik Contoh Pelaut', 'Kota Batam'],
  },
  'a yellow fever certificate as a form': {
    pages: `
  KEMENTERIAN KESEHATAN
     #SERTIFIKAT VAKSINASI INTERNASIONAL
  Nomor ICV            : E23-0417702
  Nama                 : RAHMAT CONTOH WIJAYA
  Jenis vaksin         : Demam Kuning (Yellow Fever)
  Tanggal vaksinasi    : 11 September 2025
  Berlaku mulai        : 21 September 2025
  Berlaku hingga       : Seumur hidup`,
    values: ['Buku Kuning', 'E23-0417702', '2025-09-11', '', '', ''],
  },
};
