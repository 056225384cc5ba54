import type { ApprovalStatus } from '../database/schema';

export interface SampleVersion {
  status: ApprovalStatus;
  /** Days from the first start. */
  issued: number;
  expires: number | null;
}

export interface SampleDocument {
  type: string;
  issuer: string | null;
  city: string | null;
  /** Oldest first. */
  versions: SampleVersion[];
}

const YEAR = 365;

function expiring(daysLeft: number, validDays = 5 * YEAR, status: ApprovalStatus = 'approved'): SampleVersion {
  return { status, issued: daysLeft - validDays, expires: daysLeft };
}

function recent(status: ApprovalStatus): SampleVersion {
  return expiring(1800, 5 * YEAR, status);
}

function permanent(yearsOld: number): SampleVersion {
  return { status: 'approved', issued: -yearsOld * YEAR, expires: null };
}

function held(type: string, issuer: string | null, city: string | null, ...versions: SampleVersion[]): SampleDocument {
  return { type, issuer, city, versions };
}

// Expiry dates stay clear of 0, 14 and 30 days, so that no status changes overnight.
export const SAMPLE_DOCUMENTS = [
  held('Passport', 'Imigrasi Jakarta', 'Jakarta', expiring(290)),
  held(
    "Seaman's Book (Buku Pelaut)",
    'KSOP Surabaya',
    'Surabaya',
    expiring(-4 - 6 * YEAR, 3 * YEAR),
    expiring(-4 - 3 * YEAR, 3 * YEAR),
    expiring(-4, 3 * YEAR),
  ),
  held('Seafarer Medical Certificate', 'Klinik Contoh Bahari', 'Jakarta', expiring(5, 2 * YEAR)),
  held('Basic Safety Training (BST)', 'STIP Jakarta', 'Jakarta', expiring(18)),
  held('Certificate of Competency ANT III', 'Ditjen Perhubungan Laut', 'Jakarta', expiring(900)),
  held('Survival Craft and Rescue Boats (SCRB)', 'PIP Semarang', 'Semarang', expiring(10), recent('requested')),
  held('Advanced Fire Fighting (AFF)', 'BP3IP Jakarta', 'Jakarta', expiring(7), recent('rejected')),
  held('Bridge Resource Management (BRM)', 'STIP Jakarta', 'Jakarta', recent('draft')),
  held('National ID Card (KTP)', 'Dukcapil', 'Jakarta', permanent(9)),
  held('Police Clearance (SKCK)', 'Polri', 'Jakarta', expiring(-40, 180)),
  held('Drug and Alcohol Test', 'Klinik Contoh Samudra', 'Batam', expiring(9, YEAR)),
  held('US C1/D Visa', 'US Embassy', 'Jakarta', expiring(25)),
  held('GMDSS Radio Operator', 'Poltekpel Surabaya', 'Surabaya', recent('requested')),
  held('Ship Security Officer (SSO)', 'BP3IP Jakarta', 'Jakarta', recent('rejected')),
  held('Seafarer Identity Document', 'Ditjen Perhubungan Laut', 'Jakarta', expiring(100)),
  held('Medical First Aid (MFA)', 'PIP Semarang', 'Semarang', expiring(160)),
  held('Security Awareness Training (SAT)', 'Poltekpel Surabaya', 'Surabaya', expiring(220)),
  held('Certificate of Endorsement', 'Ditjen Perhubungan Laut', 'Jakarta', expiring(930)),
  held('Basic Oil and Chemical Tanker (BOCT)', 'STIP Jakarta', 'Jakarta', expiring(1200)),
  held('Medical Care', 'BP3IP Jakarta', 'Jakarta', expiring(1500)),
  held('Typhoid Vaccination', null, null, expiring(600, 3 * YEAR)),
  held('Yellow Fever Vaccination', null, null, permanent(6)),
  held('Family Card (Kartu Keluarga)', 'Dukcapil', 'Jakarta', permanent(4)),
  held('Birth Certificate', 'Dukcapil', 'Semarang', permanent(34)),
  held('Maritime Diploma', 'PIP Semarang', 'Semarang', permanent(11)),
];
