// What an employer's name for a document or an issuer means.
import { fold } from '../input/search';
import { DOCUMENT_WORDS, type DocumentKind, FLAG_WORDS, ISSUER_WORDS, RADIO_WORDS } from './crew-words';

export type WordTable<Kind> = readonly (readonly [Kind, string])[];

/** In the spelling of the tables. */
export function plainWords(text: string): string {
  return fold(text)
    .replaceAll("'", '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

const patterns = new Map<string, RegExp>();

/** Kept, because the search asks about every document at every key. */
function patternOf(phrases: string): RegExp {
  const pattern = patterns.get(phrases) ?? new RegExp(`\\b(${phrases.replaceAll(',', '|')})\\b`);
  patterns.set(phrases, pattern);
  return pattern;
}

/** The first row with a phrase that the name holds as whole words. */
export function rowFor<Kind>(table: WordTable<Kind>, name: string): readonly [Kind, string] | undefined {
  const words = plainWords(name.replace(GRADE, '$1 $2'));
  return table.find(([, phrases]) => patternOf(phrases).test(words));
}

const OTHER_ENDORSEMENTS: WordTable<DocumentKind> = [
  ['flagEndorsement', FLAG_WORDS],
  ['gmdssEndorsement', RADIO_WORDS],
];

export function documentKind(name: string): DocumentKind | null {
  const kind = rowFor(DOCUMENT_WORDS, name)?.[0] ?? null;
  return kind === 'endorsement' ? (rowFor(OTHER_ENDORSEMENTS, name)?.[0] ?? kind) : kind;
}

/** Two of one name are not interchangeable: an endorsement belongs to one certificate, and a visa to one country. */
export const PARTICULAR_KINDS: (DocumentKind | null)[] = ['endorsement', 'flagEndorsement', 'visa'];

/** Of a certificate of competency. Level 1 is the highest. */
export interface Grade {
  department: 'deck' | 'engine';
  level: number;
}

export const ROMAN_LEVELS = ['i', 'ii', 'iii', 'iv', 'v'];
/** A name with several levels, such as "ANT I-V", gives no grade. */
const GRADE =
  /(?<![a-z])(ant|att|(?:ahli )?(?:nautika|teknika)|deck officer|engineer officer)(?: tingkat| tk| kelas| class)?[\s.\p{Pd}]*(iv|v|i{1,3}|[1-5])(?![a-z\d]|\s*([/,\p{Pd}]|s[/.]d\.?|to|or|atau)\s*(iv|v|i{1,3}|[1-5])\b)/iu;

export function gradeIn(name: string): Grade | null {
  const [, words = '', level] = GRADE.exec(fold(name)) ?? [];
  const department = level && departmentIn(words);
  return department ? { department, level: Number(level) || ROMAN_LEVELS.indexOf(level) + 1 } : null;
}

const DEPARTMENT_WORDS: WordTable<Grade['department']> = [
  ['deck', 'ant,nautika,deck,mate,master'],
  ['engine', 'att,teknika,engine,engineer'],
];

/** A certificate's name can give its department and no grade. "ANT/ATT" gives neither. */
export function departmentIn(name: string): Grade['department'] | null {
  const [row, other] = DEPARTMENT_WORDS.filter((one) => rowFor([one], name));
  return row && !other ? row[0] : null;
}

export function withoutGrade(text: string): string {
  return text.replace(GRADE, ' ');
}

/** What else crew call the thing of that name. */
export interface OtherNames {
  phrases: string[];
  grade: Grade | null;
}

export const NO_OTHER_NAMES: OtherNames = { phrases: [], grade: null };

export function otherDocumentNames(name: string): OtherNames {
  const grade = gradeIn(name);
  const otherDepartment = grade?.department === 'deck' ? /^att$|teknika/ : /^ant$|nautika/;
  const phrases = rowFor(DOCUMENT_WORDS, name)?.[1].split(',') ?? [];
  return { phrases: phrases.filter((phrase) => !(grade && otherDepartment.test(phrase))), grade };
}

export function otherIssuerNames(name: string): OtherNames {
  return { phrases: rowFor(ISSUER_WORDS, name)?.[1].split(',') ?? [], grade: null };
}
