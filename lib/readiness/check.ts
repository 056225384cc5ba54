// Sets what the job requires against what is on file.
import type { CalendarDate } from '../dates/calendar-date';
import { mostUrgentFirst } from '../documents/urgency';
import type { Dossier } from '../dossier/dossier';
import { stillHeld } from '../dossier/put-away';
import { isForReview, isUnderWay, type OutboxItem, targetOf } from '../outbox/item';
import { type Grade, gradeIn } from '../pick-lists/kinds';
import type { Contract } from './contract';
import { usualGradeOf } from './job';
import {
  type Fit,
  fitOf,
  type Job,
  mayMeet,
  type Named,
  named,
  type Requirement,
  type RequirementList,
  requirementsFor,
} from './requirement';
import { LASTING, type Lasting, type Section, sectionOf } from './section';

export interface Finding {
  key: string;
  section: Section;
  /** Null for a document that no requirement asks for. */
  requirement: Requirement | null;
  /** Null when nothing on file meets the requirement. */
  held: Held | null;
  /** Unsent work on the document, or a new document that would meet the requirement. */
  queued: OutboxItem | null;
  /** For a missing requirement, the name of a document on file that may be the one. */
  maybe?: string | null;
}

export interface Held {
  document: Dossier;
  lasting: Lasting;
  fit: Fit | null;
  /** The grade that the rank usually has, when this certificate's is lower. */
  belowGrade: Grade | null;
}

export interface Check {
  /** Null with no rank chosen. Every document on file is then taken to be needed. */
  job: Job | null;
  findings: Finding[];
}

export interface OnFile {
  documents: Dossier[];
  items: OutboxItem[];
}

/** A rank that an earlier employer's list added counts as none. */
export function jobOf({ rank, shipType }: Pick<Contract, 'rank' | 'shipType'>, list: RequirementList): Job | null {
  return rank !== null && list.ranks.includes(rank) ? { rank, shipType } : null;
}

const OWN_PREFIX = 'own:';

export function ownKeyFor(name: string): string {
  return OWN_PREFIX + name;
}

/** Whether the user added it, and not the list. */
export function isOwn({ key }: Requirement): boolean {
  return key.startsWith(OWN_PREFIX);
}

function requirementsOf(list: RequirementList, job: Job, { alsoNeeded }: Contract): Requirement[] {
  const own = alsoNeeded.map((name) => ({ key: ownKeyFor(name), name, anyOf: [{ name }] }));
  const all: Requirement[] = [...requirementsFor(list, job), ...own];
  return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}

function belowGradeOf({ name, kind }: Named, { anyOf }: Requirement, rank: string): Grade | null {
  const usual = usualGradeOf(rank);
  const isGradeGiven = anyOf.some((wanted) => 'kind' in wanted && wanted.grade);
  const level = kind === 'competency' && !isGradeGiven ? gradeIn(name ?? '')?.level : undefined;
  return usual && level && level > usual.level ? usual : null;
}

/** The one that lasts best; then one whose renewal is in hand, of the usual grade, that is itself what was asked for. */
function betterFirst(a: Held, b: Held): number {
  const faults = ({ document, lasting, belowGrade, fit }: Held): number[] => [
    LASTING.indexOf(lasting),
    Number(lasting !== 'valid' && !isInHand(document, document.queued)),
    Number(belowGrade !== null),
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

function newDocumentsIn(items: OutboxItem[]): (Named & { item: OutboxItem })[] {
  return items.filter(isUnderWay).flatMap((item) => {
    const { work } = item;
    const isNew = work.kind === 'save' && targetOf(work) === null;
    return isNew ? [{ ...named(work.form.name, work.form.entries.documentTypeId), item }] : [];
  });
}

export function checkOf(onFile: OnFile, contract: Contract, list: RequirementList, today: CalendarDate): Check {
  const job = jobOf(contract, list);
  const all = mostUrgentFirst(stillHeld(onFile.documents)).map((document) => ({
    document,
    lasting: sectionOf(document, contract, today),
  }));
  const apart = ({ document, lasting }: (typeof all)[number]): Finding => ({
    key: document.id,
    section: job || contract.notNeeded.includes(document.id) ? 'notNeeded' : lasting,
    requirement: null,
    held: { document, lasting, fit: null, belowGrade: null },
    queued: document.queued,
  });
  if (!job) return { job, findings: all.map(apart) };

  const candidates = all.map((row) => ({ ...row, ...named(row.document.name, row.document.typeId) }));
  const unsent = newDocumentsIn(onFile.items);
  const required = requirementsOf(list, job, contract).map((requirement): Finding => {
    const { key } = requirement;
    const fitFor = (candidate: Named): Fit | null => fitOf(requirement, candidate, job.rank, contract.picked[key]);
    const [held = null] = candidates
      .flatMap(({ document, lasting, ...name }): Held[] => {
        const fit = fitFor(name);
        return fit ? [{ document, lasting, fit, belowGrade: belowGradeOf(name, requirement, job.rank) }] : [];
      })
      .sort(betterFirst);
    const section = contract.waived.includes(key) ? 'waived' : (held?.lasting ?? 'missing');
    const queued = held?.document.queued ?? unsent.find(fitFor)?.item ?? null;
    const maybe = held ? null : candidates.find((candidate) => mayMeet(requirement, candidate, job.rank))?.name;
    return { key, section, requirement, held, queued, maybe };
  });
  const used = new Set(required.map(({ held }) => held?.document));
  return { job, findings: [...required, ...all.filter(({ document }) => !used.has(document)).map(apart)] };
}

/** The user has done their part: it waits for the office, or for its turn in the outbox. */
export function isInHand(document: Dossier | undefined, queued: OutboxItem | null): boolean {
  if (document?.latest?.verification === 'waiting') return true;
  return queued !== null && queued.state.step !== 'attention' && isForReview(queued.work);
}

/** The documents that the job goes by, each once. */
export function requiredDocuments({ findings }: Check): Dossier[] {
  const required = findings.filter(({ section }) => section !== 'notNeeded' && section !== 'waived');
  return [...new Set(required.flatMap(({ held }) => held?.document ?? []))];
}
