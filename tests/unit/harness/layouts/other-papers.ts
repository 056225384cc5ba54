// Made-up documents of fictitious people.

export const OTHER_PAPERS = {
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
  'a bank statement': {
    pages: `
   #BANK CONTOH
   Rekening Koran
   Nama : RAHMAT CONTOH WIJAYA        No. Rekening : 0021 4455 8871
   Periode : 01/11/2026 s/d 30/11/2026
   05/11/2026     PEMBAYARAN DIKLAT BST PIP SEMARANG      1.850.000`,
    values: ['', '', '', '', '', ''],
  },
  'a flight’s booking': {
    pages: `
   #CONTOH AIR
   Booking confirmation         Ticket no. 126-2200419987
   Passenger: WIJAYA/RAHMAT MR      Passport X4820571
   Issued 20 Dec 2026, Jakarta      Not valid after 20 Mar 2027
   Jakarta - Singapore       05 Jan 2027`,
    values: ['', '', '', '', '', ''],
  },
  'a notice of a course': {
    pages: `
   POLITEKNIK ILMU PELAYARAN SEMARANG
      #JADWAL DIKLAT JANUARI 2027
   Basic Safety Training         4 Januari 2027
   Advanced Fire Fighting        18 Januari 2027
   Medical First Aid             25 Januari 2027
                          Semarang, 14 Desember 2026`,
    values: ['', '', '', '', '', ''],
  },
};
