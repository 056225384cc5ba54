// The lines under the four counts.
import type { CalendarDate } from '../dates/calendar-date';
import { nextToExpire } from '../documents/urgency';
import { timeLeftInForce } from '../dossier/describe-status';
import type { Dossier } from '../dossier/dossier';
import { describeNeeds, needsOf } from '../dossier/needs-you';
import { ROUTES } from '../navigation/routes';
import type { OutboxItem } from '../outbox/item';
import { type Check, checkOf } from '../readiness/check';
import { contractOf, type Plan } from '../readiness/contract';
import { describeCountdown, describeProgress, describeVerdict } from '../readiness/describe-verdict';
import type { RequirementList } from '../readiness/requirement';
import { progressOf, type Verdict, verdictOf } from '../readiness/verdict';
import { readableEntries } from '../session/personal-item';
import type { CoreTexts } from '../texts/core';

export type SummaryLine = { title: string; text?: string; route: string } & (
  | { about: 'verdict'; verdict: Verdict['kind'] }
  | { about: 'needs' | 'next' }
);

export interface LineSources {
  documents: Dossier[];
  outbox: Record<string, OutboxItem | null>;
  plan: Plan;
  list: RequirementList;
  shared: boolean;
}

function verdictLine(
  { documents, outbox, plan, list }: LineSources,
  today: CalendarDate,
  t: CoreTexts,
): SummaryLine | null {
  const contract = contractOf(plan, today);
  if (!contract) return null;
  const verdict = verdictOf(checkOf({ documents, items: readableEntries(outbox) }, contract, list, today));
  return { about: 'verdict', verdict: verdict.kind, title: describeVerdict(verdict, t), route: ROUTES.readiness };
}

export function needsLine(
  { documents, outbox }: Pick<LineSources, 'documents' | 'outbox'>,
  t: CoreTexts,
): SummaryLine | null {
  const text = describeNeeds(needsOf(documents, outbox), t);
  return text ? { about: 'needs', title: `${t.documents.needs.title}:`, text, route: ROUTES.needsYou } : null;
}

/** Anyone at a shared computer can open the popup, so it names no document there. */
function nextLine({ documents, shared }: LineSources, t: CoreTexts): SummaryLine | null {
  const next = !shared && nextToExpire(documents);
  if (!next) return null;
  const text = `${next.name ?? t.documents.missing.name} · ${timeLeftInForce(next, t)}`;
  return { about: 'next', title: `${t.app.popup.nextToExpire}:`, text, route: ROUTES.document(next.id) };
}

export function linesOf(sources: LineSources, today: CalendarDate, t: CoreTexts): SummaryLine[] {
  return [verdictLine(sources, today, t), needsLine(sources, t), nextLine(sources, t)].filter((line) => line !== null);
}

export interface ContractLine {
  /** "Joining in 24 days" */
  title: string;
  /** "4 of 14 in order" */
  text: string;
  /** From 0 to 1. */
  progress: number;
  verdict: Verdict['kind'];
  route: string;
}

export function contractLine(check: Check | null, today: CalendarDate, t: CoreTexts): ContractLine | null {
  if (!check) return null;
  const verdict = verdictOf(check);
  const { settled, total } = progressOf(verdict);
  return {
    title: describeCountdown(check.contract, today, t),
    text: describeProgress(verdict, t),
    progress: total > 0 ? settled / total : 0,
    verdict: verdict.kind,
    route: ROUTES.readiness,
  };
}
