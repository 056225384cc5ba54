// Sets what the job requires against what is on file. Where the records cannot tell, the user is asked.
import type { CalendarDate } from '../dates/calendar-date';
import { mostUrgentFirst } from '../documents/urgency';
import type { Dossier } from '../dossier/dossier';
import { stillHeld } from '../dossier/put-away';
import { isUnderWay, type OutboxItem, targetOf } from '../outbox/item';
import { type Contract, stageOf } from './contract';
import { type Finding, findingApart, findingFor, type Unsent } from './finding';
import { betterFirst, type Held, heldOf, type OnFile, sectionOf } from './held';
import { spelledLike } from './job';
import { mayBeNeeded } from './may-be-needed';
import { fitOf, type Job, named, type Requirement, type RequirementList, requirementsFor } from './requirement';

export interface Check {
  contract: Contract;
  isOnBoard: boolean;
  /** Null with no rank chosen. Every document on file is then taken to be needed. */
  job: Job | null;
  list: RequirementList;
  findings: Finding[];
}

/** A rank that an earlier employer's list added counts as none. */
export function jobOf({ rank, shipType }: Pick<Contract, 'rank' | 'shipType'>, list: RequirementList): Job | null {
  const known = rank === null ? undefined : spelledLike(list.ranks, rank);
  return known ? { rank: known, shipType } : null;
}

function requirementsOf(list: RequirementList, job: Job, { alsoNeeded }: Contract, onFile: OnFile[]): Requirement[] {
  const added = alsoNeeded.map((own): Requirement => {
    const { name, id } = own;
    const isOnFile = id !== null && onFile.some(({ document }) => document.id === id);
    return { key: id ?? `own:${name}`, name, own, anyOf: [isOnFile ? { id } : { name }] };
  });
  const all = [...requirementsFor(list, job), ...added];
  return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}

function newDocumentsIn(items: OutboxItem[]): Unsent[] {
  return items.filter(isUnderWay).flatMap((item) => {
    const { work } = item;
    const isNew = work.kind === 'save' && targetOf(work) === null;
    return isNew ? [{ ...named(work.form.name, work.form.entries.documentTypeId), item }] : [];
  });
}

/** Reading a name is the slowest part of the check, and a long list repeats its names. */
function onFileOf(documents: Dossier[]): OnFile[] {
  const read = new Map([...new Set(documents.map(({ name }) => name))].map((name) => [name, named(name)]));
  return documents.map((document) => {
    const { id, name, typeId } = document;
    return { ...(read.get(name) ?? named(name)), typeId, id, document };
  });
}

export function checkOf(
  { documents, items }: { documents: Dossier[]; items: OutboxItem[] },
  contract: Contract,
  list: RequirementList,
  today: CalendarDate,
): Check {
  const job = jobOf(contract, list);
  const isOnBoard = stageOf(contract, today) === 'onBoard';
  const terms = { contract, rank: job?.rank ?? null, today };
  const onFile = onFileOf(mostUrgentFirst(stillHeld(documents)));
  const all = onFile.map((one) => heldOf(one, null, null, terms));
  const isLeftOut = ({ document }: Held): boolean => contract.notNeeded.includes(document.id);
  if (!job) {
    return {
      contract,
      isOnBoard,
      job,
      list,
      findings: all.map((held) => findingApart(held, isLeftOut(held) ? 'notNeeded' : sectionOf(held), terms)),
    };
  }

  const matched = requirementsOf(list, job, contract, onFile).map((requirement) => {
    const matches = onFile.flatMap((one) => {
      const fit = fitOf(requirement, one, job.rank, contract.picked[requirement.key]);
      return fit ? [heldOf(one, fit, requirement, terms)] : [];
    });
    return { requirement, matches: matches.sort(betterFirst) };
  });
  const certificate = matched
    .flatMap(({ matches }) => matches)
    .find(({ kind, lasting }) => (kind === 'competency' || kind === 'etoCompetency') && lasting === 'valid');
  const sources = { onFile, unsent: newDocumentsIn(items), certificate, job, terms };
  const required = matched.map(({ requirement, matches }) => findingFor(requirement, matches, sources));

  const used = new Set(required.map(({ held }) => held?.document));
  // Such as last year's medical. One that only covers a requirement, as SDSD does, may be needed for itself.
  const superseded = new Set(
    matched.flatMap(({ matches }) => matches.filter(({ fit }) => fit !== 'covers')).map(({ document }) => document),
  );
  const others = all
    .filter(({ document }) => !used.has(document))
    .map((held): Finding => {
      const asks = !isLeftOut(held) && !superseded.has(held.document) && mayBeNeeded(held, all, job, terms);
      return asks
        ? { ...findingApart(held, 'toAnswer', terms), question: { kind: 'needed' } }
        : findingApart(held, 'notNeeded', terms);
    });
  return { contract, isOnBoard, job, list, findings: [...required, ...others] };
}

/** The documents that the job goes by, each once. A waived one is among them unless it has expired. */
export function requiredDocuments({ job, findings }: Check): Dossier[] {
  const required = findings.filter(
    ({ section, requirement, held }) =>
      (job ? requirement : section !== 'notNeeded') && !(section === 'waived' && held?.lasting === 'expired'),
  );
  return [...new Set(required.flatMap(({ held }) => held?.document ?? []))];
}
