import type { DocumentKind } from './crew-words';
import { documentKind, rowFor } from './kinds';

const PRIVATE_KINDS: (DocumentKind | null)[] = ['familyCard', 'birthCertificate', 'nationalId', 'taxId'];
/** Of the private papers that have no kind. */
const PRIVATE_WORDS = 'marriage,nikah,perkawinan,bank,rekening,tabungan,bpjs';

/** A paper that the employer keeps, and that an agent has no need to see. */
export function isPrivate(name: string): boolean {
  return PRIVATE_KINDS.includes(documentKind(name)) || rowFor([[true, PRIVATE_WORDS]], name) !== undefined;
}
