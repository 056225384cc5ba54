// Two fictitious seafarers, at either end of a career.
import { standingOf } from '@/lib/documents/standing';
import { TODAY } from './clock';
import { crewDocument, inDays } from './documents';
import { voyage } from './sea-service';

export function paper(name, latest = {}, earlier = 'none') {
  return standingOf({ ...crewDocument(latest, earlier), name }, TODAY, TODAY);
}

const PERMANENT = { expiryDate: null, expiryStatus: 'permanent' };

export const CADET = {
  details: {
    name: 'Dewi Anggraini',
    rank: 'Deck Cadet',
    availableFrom: '1/3/2027',
    phone: '+62 812 5550 0142',
    email: 'dewi@example.com',
    address: 'Jl. Contoh Raya 12, Semarang 50242, Indonesia',
    birthPlace: 'Semarang',
    birthDate: '9 Mei 2006',
    nationality: 'Indonesian',
    languages: 'Indonesian, English',
    education: 'Politeknik Pelayaran Contoh, Nautical Studies, 2024 to 2028\nSMA Negeri 1 Contoh, 2021 to 2024',
  },
  documents: [
    paper('Paspor', { number: 'X7654321', issuer: 'Imigrasi Semarang' }),
    paper('Buku Pelaut', { number: 'J 012345', issuer: 'KSOP Tanjung Emas' }),
    paper('Basic Safety Training (BST)', { number: '6212345678010325', issuer: 'PIP Semarang' }),
    paper('Security Awareness Training (SAT)', { number: '6212345678310325', issuer: 'PIP Semarang', ...PERMANENT }),
    paper('Seafarer Medical Certificate', { number: 'MCU/26/0412', issuer: 'Klinik Contoh', verification: 'waiting' }),
  ],
  voyages: [],
};

const CERTIFICATES = [
  'Certificate of Competency ANT I',
  'Endorsement of the Certificate of Competency',
  'Panama Endorsement',
  'Marshall Islands Endorsement',
  'GMDSS Radio Operator',
  'GMDSS Endorsement',
  'Basic Safety Training (BST)',
  'Survival Craft and Rescue Boats (SCRB)',
  'Advanced Fire Fighting (AFF)',
  'Medical First Aid (MFA)',
  'Medical Care',
  'Ship Security Officer (SSO)',
  'Security Awareness Training (SAT)',
  'Seafarers with Designated Security Duties (SDSD)',
  'Bridge Resource Management (BRM)',
  'ECDIS',
  'Basic Oil and Chemical Tanker (BOCT)',
  'Advanced Oil Tanker (AOT)',
  'Advanced Chemical Tanker (ACT)',
  'Crowd Management',
  'Radar Simulator',
  'ARPA Simulator',
  'Ship Handling and Manoeuvring',
];
const SHIPS = ['MT Sinar Fajar', 'MV Bintang Timur', 'MT Ocean Meranti', 'MV Nusa Contoh', 'MT Gas Kenanga'];
const SHIP_TYPES = ['oilTanker', 'Bulk carrier', 'chemicalTanker', 'Container', 'gasCarrier'];
const FLAGS = ['Indonesia', 'Panama', 'Singapore', 'Liberia'];
const COMPANIES = ['PT Samudra Contoh', 'Example Shipping', 'PT Bahari Contoh'];
const RANKS = ['master', 'chiefOfficer', '2/O', 'Mualim III'];

export const MASTER = {
  details: {
    ...CADET.details,
    name: 'Bambang Suryo Wicaksono',
    rank: 'Master',
    email: 'bambang@example.com',
    birthDate: '17/08/1972',
    education: 'Akademi Pelayaran Contoh, Nautical Studies, 1995',
  },
  documents: [
    ...CADET.documents.slice(0, 2),
    paper('US C1/D Visa', { number: 'R1234567', issuer: 'US Embassy Jakarta', expiryDate: inDays(-20) }),
    paper('Schengen Visa', { number: 'NLD0123456', issuer: 'Netherlands Embassy' }),
    ...CERTIFICATES.map((name, index) =>
      paper(name, { number: `6200123456${index + 10}0324`, issuer: 'Ditjen Hubla' }),
    ),
    paper('Seafarer Medical Certificate', { number: 'MCU/26/0412', issuer: 'Klinik Contoh' }),
    paper('Drug and Alcohol Test', { number: 'DA-0412', issuer: 'Klinik Contoh' }),
    paper('Yellow Fever Vaccination', { number: null, issuer: 'KKP Tanjung Priok', ...PERMANENT }),
  ],
  voyages: Array.from({ length: 40 }, (_, index) =>
    voyage(inDays(-260 * (index + 1)), inDays(-260 * index - 50 - ((index * 17) % 40)), {
      ship: `${SHIPS[index % 5]} ${index + 1}`,
      shipType: SHIP_TYPES[index % 5],
      flag: FLAGS[index % 4],
      company: COMPANIES[index % 3],
      rank: RANKS[Math.floor(index / 10)],
      grossTonnage: 61_250 - index * 1310,
      enginePower: `${(12_900 - index * 210).toLocaleString('en')} kW`,
    }),
  ),
};
