const PORT_CITIES = [
  'Jakarta',
  'Surabaya',
  'Semarang',
  'Makassar',
  'Batam',
  'Medan',
  'Balikpapan',
  'Banjarmasin',
  'Palembang',
  'Dumai',
  'Bitung',
  'Ambon',
  'Sorong',
  'Denpasar',
];

// Enough to reach a third page, and named to sort after the real cities.
const GENERATED_CITIES = Array.from(
  { length: 236 },
  (_, index) => `Town ${String(index + 1).padStart(3, '0')} (sample)`,
);

export const CITIES = [...PORT_CITIES, ...GENERATED_CITIES];

export const ISSUERS = [
  'Ditjen Perhubungan Laut',
  'Dukcapil',
  'Ditjen Pajak',
  'Polri',
  'STIP Jakarta',
  'BP3IP Jakarta',
  'PIP Semarang',
  'Poltekpel Surabaya',
  'Klinik Contoh Bahari',
  'Klinik Contoh Samudra',
  'Panama Maritime Authority',
  'Liberian Registry',
  'Marshall Islands Registry',
  'US Embassy',
  'Netherlands Embassy',
  ...PORT_CITIES.flatMap((city) => [`KSOP ${city}`, `Imigrasi ${city}`]),
];
