// The one thing that a row offers to do.
import type { CalendarDate } from '../dates/calendar-date';
import { addressOf, routeOf } from '../form/saved-form';
import { ROUTES } from '../navigation/routes';
import { canReopen, formOf, type OutboxItem, reasonOf } from '../outbox/item';
import type { DocumentType } from '../pick-lists/pick-list';
import type { Check } from '../readiness/check';
import type { Finding } from '../readiness/finding';
import { adviceFor } from '../readiness/next-step';
import { typeToAdd } from '../readiness/type-to-add';
import { tallyOf } from '../readiness/verdict';
import type { Place } from './place';
import type { Subject, TodoAction, UnsentWork } from './row';

export interface ActionSources {
  check: Check | null;
  /** The employer's kinds of document, once they have been fetched. */
  catalogue: DocumentType[] | null;
  shared: boolean;
}

/** What may have arrived already is not edited or sent again before the user has read why it is stuck. */
function unstick(item: OutboxItem): TodoAction {
  const reason = reasonOf(item);
  if (reason === 'keeps-failing') return { kind: 'retry' };
  const needsEdit = reason === 'refused' || reason === 'file-gone' || reason === 'file-outdated';
  const form = needsEdit && !item.baseline && canReopen(item) && formOf(item);
  return form ? { kind: 'edit', route: routeOf(addressOf(form)) } : { kind: 'open' };
}

function resume(work: UnsentWork): TodoAction {
  if (work.kind === 'item') return unstick(work.item);
  if (work.kind === 'damaged') return { kind: 'open' };
  return { kind: 'continue', route: work.kind === 'import' ? ROUTES.import : routeOf(addressOf(work.form)) };
}

function add({ requirement, key }: Finding, { check, catalogue }: ActionSources): TodoAction {
  const picked = check?.contract.picked[key];
  const type = requirement && catalogue && check?.job && typeToAdd(requirement, catalogue, check.job.rank, picked);
  return { kind: 'add', route: type ? ROUTES.createOfType(type.id) : ROUTES.create };
}

function isScheduledTooLate({ document, finding }: Subject, { check }: ActionSources, today: CalendarDate): boolean {
  if (!document || !check || !finding || tallyOf(finding) !== 'inHand') return false;
  return adviceFor(document, check.contract.signOn, today).step.kind === 'opensTooLate';
}

export function actionOf(row: Subject & Place, sources: ActionSources, today: CalendarDate): TodoAction | null {
  const { group, reason, document, work } = row;
  if (group === 'inOrder') return null;
  if (reason.kind === 'stuck' || reason.kind === 'unfinished') return work && resume(work);
  if (reason.kind === 'endsTooSoon') return { kind: 'askOffice' };
  if (reason.kind === 'waiting') return reason.review && reason.review.answerBy < today ? { kind: 'askOffice' } : null;
  if (reason.kind === 'unsent') return isScheduledTooLate(row, sources, today) ? { kind: 'askOffice' } : null;
  if (reason.kind === 'contract') {
    const { section } = reason.finding;
    if (section === 'toAnswer') return { kind: 'answer', route: ROUTES.finding(reason.finding.key) };
    if (section === 'missing' || section === 'belowGrade') return add(reason.finding, sources);
  }
  if (document?.next) return { kind: document.next.action, route: document.next.route };
  // A shared computer cannot keep it until renewal opens.
  if (document?.earlyRenewalRoute && !sources.shared) return { kind: 'prepare', route: document.earlyRenewalRoute };
  return reason.kind === 'due' || document?.queued ? null : { kind: 'askOffice' };
}
