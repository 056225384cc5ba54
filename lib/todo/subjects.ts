// Joins the documents, the unsent work and the contract's findings, so that each is in exactly one row.
import type { Dossier } from '../dossier/dossier';
import type { SavedForm } from '../form/saved-form';
import { type OutboxItem, targetOf } from '../outbox/item';
import { inSendOrder } from '../outbox/schedule';
import type { Check } from '../readiness/check';
import type { Finding } from '../readiness/finding';
import { fitOf, named } from '../readiness/requirement';
import { SECTIONS } from '../readiness/section';
import { isInTheWay } from '../readiness/verdict';
import { damagedIds, readableEntries } from '../session/personal-item';
import type { Subject, UnsentWork } from './row';

export interface SubjectSources {
  documents: Dossier[];
  /** By id. Null stands for a damaged entry. */
  outbox: Record<string, OutboxItem | null>;
  forms: Record<string, SavedForm | null>;
  /** How many entries of the import list have a file. */
  importing: number;
  /** Null without a contract. */
  check: Check | null;
}

export type Identified = Subject & { id: string };

function workIn({ outbox, forms, importing }: SubjectSources): UnsentWork[] {
  const unqueued = readableEntries(forms).filter(({ id }) => !outbox[id]);
  const damaged = [...new Set([...damagedIds(outbox), ...damagedIds(forms)])].filter((id) => !outbox[id] && !forms[id]);
  return [
    ...inSendOrder(readableEntries(outbox)).map((item) => ({ kind: 'item', item }) as const),
    ...unqueued.toSorted((a, b) => b.savedAt - a.savedAt).map((form) => ({ kind: 'form', form }) as const),
    ...damaged.map((id) => ({ kind: 'damaged', id }) as const),
    ...(importing > 0 ? [{ kind: 'import', count: importing } as const] : []),
  ];
}

function idOf(work: UnsentWork): string {
  if (work.kind === 'import') return 'import';
  return `work:${work.kind === 'item' ? work.item.id : work.kind === 'form' ? work.form.id : work.id}`;
}

/** An item is stuck once its document has moved on, and by then its version is the one in force. */
function isOn(work: UnsentWork, { queued, latest, inForce }: Dossier): boolean {
  if (work.kind === 'form') return !queued && latest !== null && work.form.source?.versionId === latest.id;
  if (work.kind !== 'item') return false;
  if (queued) return queued.id === work.item.id;
  return work.item.state.step === 'attention' && inForce !== null && targetOf(work.item.work) === inForce.id;
}

function wouldMeet(work: UnsentWork, { queued, requirement, key, section }: Finding, check: Check): boolean {
  if (queued) return work.kind === 'item' && work.item.id === queued.id;
  if (work.kind !== 'form' || work.form.mode !== 'create' || section !== 'missing') return false;
  const document = named(work.form.name, work.form.entries.documentTypeId);
  return Boolean(requirement && check.job && fitOf(requirement, document, check.job.rank, check.contract.picked[key]));
}

function worstFirst(a: Finding, b: Finding): number {
  return Number(isInTheWay(b)) - Number(isInTheWay(a)) || SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section);
}

/** A document that meets several requirements goes by the worst of them. */
export function subjectsOf(sources: SubjectSources): Identified[] {
  const { documents, check } = sources;
  const left = workIn(sources);
  function take(belongs: (work: UnsentWork) => boolean): UnsentWork | null {
    const index = left.findIndex(belongs);
    return index < 0 ? null : (left.splice(index, 1)[0] ?? null);
  }

  const findings = check?.findings.toSorted(worstFirst) ?? [];
  const worst = new Map(findings.toReversed().map((finding) => [finding.held?.document.id, finding]));
  const onFile = documents.map((document) => ({
    id: document.id,
    document,
    finding: worst.get(document.id) ?? null,
    work: take((work) => isOn(work, document)),
  }));
  const unmet = findings
    .filter(({ held, section }) => !held && section !== 'waived')
    .map((finding) => {
      const work = check && take((one) => wouldMeet(one, finding, check));
      return { id: work ? idOf(work) : `missing:${finding.key}`, document: null, finding, work };
    });
  return [...onFile, ...unmet, ...left.map((work) => ({ id: idOf(work), document: null, finding: null, work }))];
}
