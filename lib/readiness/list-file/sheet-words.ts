// What a clerk may write in the spreadsheet: the template's words in either language, and the usual others.

import { fold } from '../../input/search';
import { plainWords } from '../../pick-lists/kinds';
import { LIST_FILE_TEXTS, type ListFileTexts } from '../../texts/list-file';
import { RANKS, SHIP_TYPES } from '../job';
import { RANK_SPELLINGS } from '../rank-spellings';

interface Vocabulary<Key> {
  keyOf(written: string): Key | undefined;
  namesOf(key: Key): string[];
}

const letters = (text: string): string => plainWords(text).replaceAll(' ', '');
/** "Juru Mudi (AB)" is also written as either half. */
const spellingsOf = (name: string): string[] => [name, ...name.split(/[()]/)].map(letters).filter(Boolean);

function vocabulary<Key extends string>(
  keys: readonly Key[],
  nameIn: (words: ListFileTexts, key: Key) => string,
  others: Partial<Record<Key, string>>,
): Vocabulary<Key> {
  const namesOf = (key: Key): string[] => Object.values(LIST_FILE_TEXTS).map((words) => nameIn(words, key));
  const bySpelling = new Map(
    keys.flatMap((key) =>
      [...namesOf(key), ...(others[key]?.split(',') ?? [])].flatMap(spellingsOf).map((name) => [name, key] as const),
    ),
  );
  return { namesOf, keyOf: (written) => bySpelling.get(letters(written)) };
}

export const ranks = vocabulary(RANKS, ({ job }, rank) => job.ranks[rank], RANK_SPELLINGS);

export const shipTypes = vocabulary([...SHIP_TYPES, 'tanker'], ({ job }, type) => job.shipTypes[type], {
  cargoShip: 'cargo,kargo',
  tanker: 'tanker,tankers,kapal tanker',
  passengerShip: 'passenger,penumpang',
  offshoreVessel: 'offshore',
});

export const HEADINGS = ['document', 'shipTypes', 'alsoMetBy'] as const;
export const headings = vocabulary(HEADINGS, ({ sheet }, key) => sheet[key], {
  document: 'documents,document name,nama dokumen,certificate,sertifikat',
  shipTypes: 'ship type,ships,vessel type,vessel types,kapal,tipe kapal',
});

export type SheetLabel = 'name' | 'email' | 'whatsApp';
export const labels = vocabulary<SheetLabel>(['name', 'email', 'whatsApp'], ({ sheet }, key) => sheet[key], {
  name: 'company,perusahaan',
  email: 'email',
  whatsApp: 'whatsapp,wa,office whatsapp,whatsapp kantor,whatsapp number,nomor whatsapp,no wa',
});

export const meansAll = (text: string): boolean =>
  /^(all|semua)( ranks| jabatan| ships| kapal)?$/.test(plainWords(text));

/** Such a column is the clerk's own, and a row number of 1 in it is no tick. */
export const isAside = (heading: string): boolean =>
  /^(#|no\.?|nomor|number|notes?|remarks?|catatan|keterangan|category|kategori)$/.test(fold(heading));

/** Undefined for what is neither a tick nor its absence. */
export function isTick(cell: string): boolean | undefined {
  const text = fold(cell);
  if (/^(x|v|y|ya|yes|1|true|benar|wajib|required|[×√✓✔☑✅])$/.test(text)) return true;
  return /^(\p{Pd}*|n|no|tidak|tdk|0|false|salah|n\/?a|☐)$/u.test(text) ? false : undefined;
}
