// What the headings in a seafarer's CV mean, in English and Indonesian.
import { plainWords } from '../../pick-lists/kinds';

/** In the order that they are offered. A period holds both dates. */
export const COLUMN_KINDS = [
  'ship',
  'rank',
  'signOn',
  'signOff',
  'period',
  'shipType',
  'flag',
  'imo',
  'grossTonnage',
  'enginePower',
  'company',
] as const;
export type ColumnKind = (typeof COLUMN_KINDS)[number];

const LONGEST_HEADING = 80;
const DATE_FORMAT = /\b(?:(?:dd?|mm?m?|yy(?:yy)?|day|month|year|tgl|tanggal|bln|bulan|thn?|tahun)\b ?){3}/g;

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`);
const SIGN_ON = 'sign(?:ed|ing)? ?(?:on|in)|s on|naik|from|dari|join(?:ed|ing)?|embark\\w*|start|mulai|masuk';
const SIGN_OFF =
  'sign(?:ed|ing)? ?(?:off?|out)|s off|turun|to|until|sampai|hingga|s d|disembark\\w*|end|selesai|keluar';
const [ON, OFF] = [`${SIGN_ON}|on(?! ?board)`, `${SIGN_OFF}|off`];

/** The first that matches decides. Null is a column that we know, and have no place for. */
const MEANINGS: [RegExp, ColumnKind | null][] = [
  [anyOf('port|place|pelabuhan|tempat|reasons?|alasan|remarks?|keterangan|address|alamat|phone|telp|call'), null],
  [anyOf('duration|durasi|lama|months?|bulan|days|hari|area|daerah|route|rute|built|salary|gaji'), null],
  [anyOf('g ?r? ?t|gross|kotor'), 'grossTonnage'],
  [anyOf('dwt|d w t|dead ?weight|nrt|nt|net|teus?'), null],
  [anyOf('tonnage|tonase'), 'grossTonnage'],
  [anyOf('[bs]?hp|b h p|kw|pk|ps|(?:horse)?power|daya|tenaga'), 'enginePower'],
  [anyOf('engines?|mesin|m e|cargo|muatan'), null],
  [anyOf('imo'), 'imo'],
  [anyOf('flag|bendera'), 'flag'],
  [anyOf('company|companies|perusahaan|(?:ship)?owners?|pemilik|employer|principal'), 'company'],
  [anyOf('agent|agency|agen|manning|manager|management'), null],
  [anyOf('rank|jabatan|position|posisi|capacity|pangkat'), 'rank'],
  [anyOf('type|kind|jenis|tipe'), 'shipType'],
  [anyOf(`(?:${ON})\\b.*\\b(?:${OFF})`), 'period'],
  [anyOf(OFF), 'signOff'],
  [anyOf(ON), 'signOn'],
  [anyOf('periode?|masa (?:layar|berlayar|kerja)|dates'), 'period'],
  [anyOf('vessels?|ships?|kapal|vsl'), 'ship'],
];

/** Undefined for a heading that means nothing to us, and for any text with a date or a large number in it. */
export function meaningOf(heading: string): ColumnKind | null | undefined {
  if (heading.length > LONGEST_HEADING || /\d\d/.test(heading)) return undefined;
  const words = plainWords(heading).replace(DATE_FORMAT, '').trim();
  return MEANINGS.find(([pattern]) => pattern.test(words))?.[1];
}

/** "GRT / BHP" heads two values in one cell, and "Vessel / Kapal" only one. */
export function partsOfHeading(heading: string): string[] {
  const parts = heading.split(/[/&]/).map((part) => part.trim());
  const meanings = parts.map(meaningOf);
  const areDistinct = !meanings.includes(undefined) && new Set(meanings).size === parts.length;
  return areDistinct && meaningOf(heading) !== 'period' ? parts : [heading];
}

/** A CV's other tables list certificates and schools, whose rows have two dates as well. */
export function isOtherHeading(cell: string): boolean {
  return /\b(issued?|expir\w+|valid\w*|berlaku|terbit|diterbitkan|dikeluarkan|school|sekolah)\b/.test(plainWords(cell));
}
