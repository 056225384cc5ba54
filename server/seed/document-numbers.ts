// Fictitious, but as long as real numbers. Each # becomes four digits that no other sample has.
const TRAINING_CERTIFICATE = '620000000900#';

const PATTERNS: Record<string, string> = {
  Passport: 'X000#',
  "Seaman's Book (Buku Pelaut)": 'F00#',
  'Seafarer Identity Document': 'IDN0000#',
  'US C1/D Visa': 'V000#',
  'National ID Card (KTP)': '317100000900#',
  'Family Card (Kartu Keluarga)': '317100000800#',
  'Birth Certificate': '3374-LT-00000000-#',
  'Police Clearance (SKCK)': 'SKCK/YANMAS/#/INTELKAM',
  'Seafarer Medical Certificate': '6200000009MC#',
  'Drug and Alcohol Test': 'LAB/DA/00#',
  'Maritime Diploma': '00000000000#',
};

export function sampleNumber(typeName: string, recordId: number, version: number): string {
  return (PATTERNS[typeName] ?? TRAINING_CERTIFICATE).replace('#', `${recordId}${version}`);
}
