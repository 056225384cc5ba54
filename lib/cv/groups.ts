// The order in which an agent looks for documents.
import type { DocumentKind } from '../pick-lists/crew-words';
import { documentKind, rowFor } from '../pick-lists/kinds';

const GROUPS = ['travel', 'competency', 'training', 'medical', 'other'] as const;
export type DocumentGroup = (typeof GROUPS)[number];

/** Every other kind is a course, and most names of no kind go last. Within a group, this is the order. */
const KINDS: Record<DocumentGroup, (DocumentKind | null)[]> = {
  travel: ['passport', 'seamansBook', 'seafarerId', 'usVisa', 'schengenVisa', 'visa'],
  competency: [
    'competency',
    'etoCompetency',
    'endorsement',
    'flagEndorsement',
    'gmdss',
    'gmdssEndorsement',
    'ableSeafarerDeck',
    'ableSeafarerEngine',
    'etrCertificate',
    'deckRating',
    'engineRating',
    'shipsCook',
  ],
  training: ['basicSafety', 'survivalCraft', 'fireFighting', 'firstAid', 'medicalCare'],
  medical: ['seafarerMedical', 'checkUp', 'drugTest', 'yellowFever', 'typhoid'],
  other: ['diploma', 'trainingRecord', 'seaService', 'policeClearance', 'photo', null],
};

/** Of the courses that have no kind. */
const COURSE_WORDS = 'training,course,diklat,pelatihan,simulator,radar,arpa,handling,management,code';

export function groupOf(name: string): DocumentGroup {
  const kind = documentKind(name);
  if (!kind && rowFor([[true, COURSE_WORDS]], name)) return 'training';
  return GROUPS.find((group) => KINDS[group].includes(kind)) ?? 'training';
}

function placeInGroup(name: string): number {
  const kinds = KINDS[groupOf(name)];
  const place = kinds.indexOf(documentKind(name));
  return place === -1 ? kinds.length : place;
}

export function inAgentsOrder(a: string, b: string): number {
  return (
    GROUPS.indexOf(groupOf(a)) - GROUPS.indexOf(groupOf(b)) ||
    placeInGroup(a) - placeInGroup(b) ||
    a.localeCompare(b, 'en', { numeric: true })
  );
}
