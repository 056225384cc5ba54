// The one answer to "what do I do next?".
import type { CalendarDate } from '../dates/calendar-date';
import { urgencyOf } from '../documents/urgency';
import type { Delivery } from '../outbox/delivery';
import { isInTheWay } from '../readiness/verdict';
import { type ActionSources, actionOf } from './action';
import { hasExpired, placeOf } from './place';
import { TODO_GROUPS, type TodoRow } from './row';
import { type SubjectSources, subjectsOf } from './subjects';

export interface TodoSources extends SubjectSources, ActionSources {
  deliveries: Delivery[];
}

/** Most pressing first. A row goes by the first that holds for it, whatever its reason. */
const PRESSING: ((row: TodoRow) => boolean)[] = [
  ({ reason }) => reason.kind === 'stuck',
  // Until it has left this computer, it can still be lost.
  ({ reason }) => reason.kind === 'unfinished' || (reason.kind === 'unsent' && reason.item.state.step !== 'held'),
  ({ document }) => document !== null && hasExpired(document),
  ({ reason }) => reason.kind === 'rejected',
  ({ document }) => document?.validity === 'twoWeeks',
  ({ finding }) => finding?.section === 'missing' && isInTheWay(finding),
  ({ finding }) => finding !== null && finding.section !== 'toAnswer' && isInTheWay(finding),
  ({ document }) => document?.validity === 'oneMonth',
  ({ finding }) => finding?.section === 'toAnswer',
  () => true,
];

export function mostPressingFirst<Row extends TodoRow>(rows: Row[]): Row[] {
  return rows
    .map((row) => ({
      row,
      rank: TODO_GROUPS.indexOf(row.group) * PRESSING.length + PRESSING.findIndex((holds) => holds(row)),
      urgency: row.document ? urgencyOf(row.document) : Number.MAX_SAFE_INTEGER,
    }))
    .sort((a, b) => a.rank - b.rank || a.urgency - b.urgency)
    .map(({ row }) => row);
}

/** Each document, each piece of unsent work and each requirement that nothing meets, in one row. */
export function todoList(sources: TodoSources, today: CalendarDate): TodoRow[] {
  return mostPressingFirst(
    subjectsOf(sources).map((subject) => {
      const placed = { ...subject, ...placeOf(subject, sources.deliveries, today) };
      return { ...placed, action: actionOf(placed, sources, today), today };
    }),
  );
}
