// Whether a name means a kind of document and nothing more. "Cyber Security Awareness" and "Panama Seaman Book" have a
// kind's words in them, and must not call anyone ready.
import { DOCUMENT_WORDS, type DocumentKind } from '../pick-lists/crew-words';
import { documentKind, plainWords, withoutGrade } from '../pick-lists/kinds';

/** Words that say nothing of which document it is. */
const FILLERS =
  'certificate cert sertifikat of and or dan atau in for the a as on with training course diklat pelatihan proficiency keterampilan cop stcw mlc reg regulation imo ri republik indonesia indonesian seafarer seafarers pelaut ship ships kapal revalidation revalidasi refresher updating';
/** Such as the "VI/1" of a regulation, or a year. */
const REFERENCE = /^(\d+|[ivx]+)$/;

const DEPARTMENTS =
  'competency coc keahlian ant att ahli nautika teknika deck engine engineer officer master chief mate second';
const TANKERS = 'oil chemical gas liquefied liquified tanker tankers cargo operation operations aot act';
const RATINGS = 'able rating ratings forming watch watchkeeping room ahli tingkat coc';

/** What a kind's full titles have besides crew's words for it. */
const TITLE_WORDS: Partial<Record<DocumentKind, string>> = {
  passport: 'e electronic elektronik ordinary biasa',
  seamansBook: 'seamens',
  seafarerMedical: 'health examination ilo bkkp',
  competency: DEPARTMENTS,
  endorsement: DEPARTMENTS,
  deckRating: RATINGS,
  engineRating: RATINGS,
  gmdss: 'operators system',
  survivalCraft: 'rescue boat boats other than fast',
  fireFighting: 'pemadam pemadaman',
  medicalCare: 'board',
  securityDuties: 'awareness sat',
  bridgeResources: 'management',
  engineResources: 'management',
  ecdis: 'display information system systems operational use generic',
  basicOilChemical: TANKERS,
  advancedOil: TANKERS,
  advancedChemical: TANKERS,
  basicGas: TANKERS,
  advancedGas: TANKERS,
  crowdManagement: 'passenger',
  crisisManagement: 'passenger human behaviour behavior',
  drugTest: 'test tes',
  yellowFever: 'vaccination vaksin',
  typhoid: 'vaccination vaksin',
};

function wordsOf(kind: DocumentKind): string[] {
  const phrases = DOCUMENT_WORDS.find(([other]) => other === kind)?.[1];
  return [phrases, TITLE_WORDS[kind], FILLERS].join(' ').split(/[ ,]/);
}

export interface KindOfName {
  kind: DocumentKind | null;
  /** False when the name says more than its kind. */
  isPlain: boolean;
}

export function kindOfName(name: string): KindOfName {
  // What is spelled out counts before an abbreviation: "Medical Certificate (MC)" is no Medical Care.
  const kind = documentKind(name.replace(/\(.*?\)/g, ' ')) ?? documentKind(name);
  if (!kind) return { kind, isPlain: false };
  const known = wordsOf(kind);
  const words = plainWords(withoutGrade(name)).split(' ').filter(Boolean);
  return { kind, isPlain: words.every((word) => known.includes(word) || REFERENCE.test(word)) };
}
