// How one document on file stands for a contract.
import { type CalendarDate, plusMonths } from '../dates/calendar-date';
import type { Dossier } from '../dossier/dossier';
import type { DocumentKind } from '../pick-lists/crew-words';
import type { Grade } from '../pick-lists/kinds';
import type { Contract } from './contract';
import { kindAskedFor } from './plain-names';
import { type Fit, gradeNeeded, isBelow, kindWanted, type Named, type Requirement } from './requirement';
import { LASTING, type Lasting, lastingOf, type Section } from './section';

export interface OnFile extends Named {
  document: Dossier;
}

/** Something that the record cannot tell. `answer` is stored when the user vouches for it. */
export type RecordDoubt = { answer: string } & ({ kind: 'grade'; grade: Grade } | { kind: 'period'; years: number });

export interface Held extends OnFile {
  lasting: Lasting;
  /** The months that it must last after sign-off. */
  margin: number;
  fit: Fit | null;
  /** The grade that the rank usually has, when this certificate's is lower. */
  belowGrade: Grade | null;
  /** The first that the user has not answered. */
  doubt: RecordDoubt | null;
  /** It had a doubt, and the user has vouched for it. */
  isConfirmed: boolean;
}

export interface Terms {
  contract: Contract;
  /** Null with no rank chosen. */
  rank: string | null;
  today: CalendarDate;
}

/** A revalidation may be issued six months early, and runs on from the old expiry. */
const STCW = { years: 5, spareMonths: 6 };
/** The longest that a certificate counts before it has to be shown afresh. */
const LONGEST: Partial<Record<DocumentKind, typeof STCW>> = {
  passport: { years: 10, spareMonths: 6 },
  seafarerMedical: { years: 2, spareMonths: 0 },
  basicSafety: STCW,
  survivalCraft: STCW,
  fireFighting: STCW,
  competency: STCW,
  etoCompetency: STCW,
  endorsement: STCW,
  gmdssEndorsement: STCW,
};

/** Crew managers commonly want six months left on the passport at sign-off. */
export const usualMargin = (kind: DocumentKind | null): number => (kind === 'passport' ? 6 : 0);

/** A raised margin carries over to another contract. A lowered one does not. */
function marginFor(id: string, usual: number, { marginMonths, marginsChosenFor, signOn }: Contract): number {
  const chosen = marginMonths[id] ?? usual;
  const chosenFor = marginsChosenFor?.[id];
  return chosenFor === undefined || chosenFor === signOn ? chosen : Math.max(chosen, usual);
}

export function heldOf(onFile: OnFile, fit: Fit | null, requirement: Requirement | null, terms: Terms): Held {
  const { document, grade } = onFile;
  const { contract, rank, today } = terms;
  // A document that was picked has to meet the rules of what it stands for.
  const kind = (fit === 'picked' && requirement && kindWanted(requirement)) || onFile.kind;
  const margin = marginFor(document.id, usualMargin(kind), contract);
  const needed = requirement && gradeNeeded(requirement, onFile, rank);
  // A plain "Endorsement" has its certificate's grade. "Endorsement Second Mate" may not.
  const isGradeUnknown = needed && !grade && (kind === 'competency' || !kindAskedFor(onFile.name ?? ''));
  const doubts = [isGradeUnknown ? gradeDoubt(document, needed) : null, periodDoubt(document, kind, terms)].filter(
    (doubt) => doubt !== null,
  );
  const answers = contract.answers[requirement?.key ?? document.id] ?? [];
  const doubt = doubts.find(({ answer }) => !answers.includes(answer)) ?? null;
  return {
    ...onFile,
    fit,
    margin,
    lasting: lastingOf(document, contract, margin, today),
    belowGrade: isBelow(grade, needed) ? needed : null,
    doubt,
    isConfirmed: doubts.length > 0 && !doubt,
  };
}

function gradeDoubt({ inForce }: Dossier, grade: Grade): RecordDoubt {
  return { kind: 'grade', grade, answer: `grade:${inForce?.id}:${grade.department}:${grade.level}` };
}

/** The answer is for one sign-off day, since the true expiry is not known. */
function periodDoubt({ inForce, validity }: Dossier, kind: DocumentKind | null, terms: Terms): RecordDoubt | null {
  const longest = kind && LONGEST[kind];
  if (!longest || !inForce) return null;
  const { years, spareMonths } = longest;
  const lastDay = plusMonths(inForce.issuedDate ?? terms.today, years * 12 + spareMonths);
  const claimsMore = validity === 'permanent' || (inForce.expiryDate !== null && inForce.expiryDate > lastDay);
  return claimsMore ? { kind: 'period', years, answer: `period:${inForce.id}:${terms.contract.signOff}` } : null;
}

export function sectionOf({ lasting, belowGrade, doubt }: Held): Section {
  if (lasting !== 'valid') return lasting;
  // The doubt comes first, or waiving the grade would pass over it.
  return doubt ? 'toAnswer' : belowGrade ? 'belowGrade' : 'valid';
}

/** What a waiver accepts. Another document, date, margin or review is another shortfall. */
export function shortfallOf(held: Held | null): string {
  if (!held) return 'missing';
  const { id, inForce, latest } = held.document;
  return [id, inForce ? inForce.expiryDate : latest?.verification, held.margin, held.grade?.level].join(':');
}

/** One of the usual grade; then one that lasts best, raises no doubt, is being renewed, and is what was asked for. */
export function betterFirst(a: Held, b: Held): number {
  const faults = ({ document, lasting, belowGrade, doubt, fit }: Held): number[] => [
    Number(belowGrade !== null),
    LASTING.indexOf(lasting),
    Number(doubt !== null),
    Number(lasting !== 'valid' && document.queued === null && document.latest?.verification !== 'waiting'),
    Number(fit === 'covers'),
    -(document.daysLeft ?? 0),
  ];
  const ofB = faults(b);
  return (
    faults(a)
      .map((fault, index) => fault - (ofB[index] ?? 0))
      .find(Boolean) ?? 0
  );
}
