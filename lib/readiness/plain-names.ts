// Whether a name means a kind of document and nothing more. "Cyber Security Awareness" and "Panama Seaman Book" have a
// kind's words in them, and must not call anyone ready.
import { DOCUMENT_WORDS, type DocumentKind } from '../pick-lists/crew-words';
import { documentKind, plainWords, withoutGrade } from '../pick-lists/kinds';

/** Words that say nothing of which document it is. */
const FILLERS =
  'certificate cert sertifikat of and or dan atau in for the a as on with stcw mlc reg regulation imo ri republik indonesia indonesian seafarer seafarers pelaut ship ships kapal revalidation revalidasi';
const COURSE_WORDS = 'training course diklat pelatihan proficiency keterampilan cop refresher updating';
/** No course gives these, so "Diklat ANT II" and "Endorsement CoP" are other papers. */
const NOT_COURSES: DocumentKind[] = [
  'seamansBook',
  'seafarerMedical',
  'competency',
  'etoCompetency',
  'endorsement',
  'gmdssEndorsement',
];
/** Such as a year, or the number of a model course. */
const NUMBER = /^(\d+|[ivx]+)$/;
/** Such as "VI/1", also as a part of "A-V/1-1". */
const REGULATION = /\b([ivx]+) ?\/ ?(\d+)(?:-\d)*/gi;

/** The regulations of STCW that a kind's title can cite. Any other makes it another document. */
const REGULATIONS: Partial<Record<DocumentKind, string>> = {
  seafarerMedical: 'i/9',
  competency: 'i/2 ii/1 ii/2 ii/3 iii/1 iii/2 iii/3',
  etoCompetency: 'i/2 iii/6',
  etrCertificate: 'iii/7',
  endorsement: 'i/2 ii/1 ii/2 ii/3 iii/1 iii/2 iii/3 iii/6',
  flagEndorsement: 'i/10',
  gmdss: 'iv/2',
  gmdssEndorsement: 'i/2 iv/2',
  deckRating: 'ii/4',
  engineRating: 'iii/4',
  ableSeafarerDeck: 'ii/5',
  ableSeafarerEngine: 'iii/5',
  basicSafety: 'vi/1',
  survivalCraft: 'vi/2',
  fireFighting: 'vi/3',
  firstAid: 'vi/4',
  medicalCare: 'vi/4',
  securityOfficer: 'vi/5',
  securityAwareness: 'vi/6',
  securityDuties: 'vi/6',
  ecdis: 'ii/1 ii/2',
  bridgeResources: 'ii/1 ii/2 viii/2',
  engineResources: 'iii/1 iii/2 viii/2',
  basicOilChemical: 'v/1',
  advancedOil: 'v/1',
  advancedChemical: 'v/1',
  basicGas: 'v/1',
  advancedGas: 'v/1',
  crowdManagement: 'v/2',
  crisisManagement: 'v/2',
};

const DEPARTMENTS =
  'competency coc keahlian ant att ijazah ahli nautika teknika deck engine engineer officer master chief mate second manajemen operasional';
const TANKERS = 'tanker tankers cargo operation operations';
const RATINGS = 'able rating ratings forming watch watchkeeping room ahli tingkat coc';

/** What a kind's full titles have besides crew's words for it. */
const TITLE_WORDS: Partial<Record<DocumentKind, string>> = {
  passport: 'e electronic elektronik ordinary biasa',
  seamansBook: 'seamens',
  seafarerMedical: 'health examination ilo bkkp',
  competency: DEPARTMENTS,
  endorsement: `${DEPARTMENTS} eto electro technical`,
  etoCompetency: 'competency coc keahlian',
  etrCertificate: 'rating',
  gmdssEndorsement: 'coe pengukuhan oru radio general operator operators',
  ableSeafarerDeck: RATINGS,
  ableSeafarerEngine: RATINGS,
  deckRating: RATINGS,
  engineRating: RATINGS,
  gmdss: 'operators system',
  survivalCraft: 'rescue boat boats other than fast',
  fireFighting: 'pemadam pemadaman',
  medicalCare: 'board',
  securityDuties: 'awareness sat',
  bridgeResources: 'management',
  engineResources: 'management',
  ecdis: 'display information system systems operational use generic model',
  basicOilChemical: `${TANKERS} chemical`,
  advancedOil: `${TANKERS} aotco`,
  advancedChemical: `${TANKERS} actco`,
  basicGas: TANKERS,
  advancedGas: `${TANKERS} liquified`,
  crowdManagement: 'passenger',
  crisisManagement: 'passenger human behaviour behavior',
  drugTest: 'test tes',
  yellowFever: 'vaccination vaksin',
  typhoid: 'vaccination vaksin',
};

function wordsOf(kind: DocumentKind): string[] {
  const phrases = DOCUMENT_WORDS.find(([other]) => other === kind)?.[1];
  return [phrases, TITLE_WORDS[kind], FILLERS, NOT_COURSES.includes(kind) ? '' : COURSE_WORDS].join(' ').split(/[ ,]/);
}

export interface KindOfName {
  kind: DocumentKind | null;
  /** False when the name says more than its kind. */
  isPlain: boolean;
}

export function kindOfName(name: string): KindOfName {
  // What is spelled out counts before an abbreviation: "Medical Certificate (MC)" is no Medical Care.
  const unbracketed = name.replace(/\(.*?\)/g, ' ');
  const spelledOut = documentKind(unbracketed);
  // But brackets do say what an endorsement or a certificate is of, as in "Endorsement (GMDSS)".
  const isSettled = unbracketed === name || (spelledOut && spelledOut !== 'endorsement' && spelledOut !== 'competency');
  const kind = isSettled ? spelledOut : documentKind(name);
  if (!kind) return { kind, isPlain: false };
  const known = wordsOf(kind);
  const citesOwn = [...name.matchAll(REGULATION)].every(([, chapter, number]) =>
    REGULATIONS[kind]?.split(' ').includes(`${chapter}/${number}`.toLowerCase()),
  );
  return { kind, isPlain: citesOwn && wordsIn(name).every((word) => known.includes(word) || NUMBER.test(word)) };
}

const wordsIn = (name: string): string[] =>
  plainWords(withoutGrade(name).replace(REGULATION, ' ')).split(' ').filter(Boolean);

const LEVEL = /\b(master|chief|mate|second|eto|electro|manajemen|operasional|\d|[ivx]+)\b/;
/** A document with these in its name is still of its kind, but one of its kind need not be that document. */
const NARROWING: Partial<Record<DocumentKind, RegExp>> = {
  passport: /\b(e|electronic|elektronik)\b/,
  seafarerMedical: /\bbkkp\b/,
  competency: LEVEL,
  endorsement: LEVEL,
  deckRating: /\bable\b/,
  engineRating: /\bable\b/,
  survivalCraft: /(?<!other than )\bfast\b/,
};

/** The kind, if an employer who asks for that name would take any document of it. "CoC Master" asks for more. */
export function kindAskedFor(name: string): DocumentKind | null {
  const { kind, isPlain } = kindOfName(name);
  // That kind holds several different courses.
  if (!kind || !isPlain || kind === 'otherShipTraining') return null;
  const words = wordsIn(name).join(' ');
  // A regulation of chapter II or III names a level of competency.
  const citesLevel = (kind === 'competency' || kind === 'endorsement') && /\biii? ?\//i.test(name);
  const isRefresher = /\b(refresher|revalidation|revalidasi|updating)\b/.test(words);
  // "CoC & Endorsement" asks for the certificate too.
  const asksForBoth =
    (kind === 'endorsement' || kind === 'gmdssEndorsement') && /[&+]|\b(and|dan)\b|coc ?\//i.test(name);
  return citesLevel || isRefresher || asksForBoth || NARROWING[kind]?.test(words) ? null : kind;
}
