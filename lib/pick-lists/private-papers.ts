import { DOCUMENT_WORDS, type DocumentKind } from './crew-words';
import { rowFor, type WordTable } from './kinds';

const PRIVATE_KINDS: DocumentKind[] = ['familyCard', 'birthCertificate', 'nationalId', 'taxId'];
const PRIVATE_WORDS: WordTable<DocumentKind | null> = [
  ...DOCUMENT_WORDS.filter(([kind]) => PRIVATE_KINDS.includes(kind)),
  [null, 'marriage,nikah,perkawinan,bank,rekening,tabungan,bpjs,nik,ektp'],
];

/** A paper that an agent has no need to see. Any mention counts, since "Foto KTP" is not of the KTP's kind. */
export function isPrivate(name: string): boolean {
  return rowFor(PRIVATE_WORDS, name) !== undefined;
}
