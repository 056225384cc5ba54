// The To do list as one contract sees it: a row for each finding, so a document that meets two requirements has two.
import type { CalendarDate } from '../dates/calendar-date';
import type { Finding } from '../readiness/finding';
import { tallyOf } from '../readiness/verdict';
import { actionOf } from './action';
import { type Place, placeOf } from './place';
import type { Subject, TodoRow } from './row';
import { subjectsOf } from './subjects';
import { mostPressingFirst, type TodoSources } from './todo-list';

export interface ContractRow extends TodoRow {
  finding: Finding;
}

/** What does not stand in the contract's way is in order for it. Otherwise the group is the dashboard's. */
function placeFor(subject: Subject, finding: Finding, sources: TodoSources, today: CalendarDate): Place {
  const reason = { kind: 'contract', finding } as const;
  if (['inOrder', 'waived', 'notNeeded'].includes(tallyOf(finding))) return { group: 'inOrder', reason };
  if (finding.question) return { group: 'toDo', reason };
  const place = placeOf(subject, sources.deliveries, today);
  return place.reason.kind === 'due' ? { ...place, reason } : place;
}

export function contractRows(sources: TodoSources, today: CalendarDate): ContractRow[] {
  const withWork = subjectsOf(sources).filter(({ work }) => work);
  const rows = (sources.check?.findings ?? []).map((finding) => {
    const document = finding.held?.document ?? null;
    const own = withWork.find((one) => (document ? one.id === document.id : one.finding === finding));
    const work = finding.queued ? ({ kind: 'item', item: finding.queued } as const) : (own?.work ?? null);
    const subject = { document, finding, work };
    const placed = { ...subject, ...placeFor(subject, finding, sources, today) };
    return { ...placed, id: finding.key, action: actionOf(placed, sources, today), today };
  });
  return mostPressingFirst(rows);
}
