// Unsent work that is in a backup, and so may be on two computers.
import type { ListedDocument } from '../documents/document';
import type { SavedForm } from '../form/saved-form';
import { areAlike, arrivalOf, baselineOf } from './arrival';
import type { Delivery } from './delivery';
import { type Baseline, hasArrived, isRepeatable, type OutboxItem, targetOf, type Work } from './item';

/** What either computer will look for the work against. Null where the list could never tell, and twice does no harm. */
export function baselineForBackup(work: Work, list: ListedDocument[]): Baseline | null {
  const baseline = baselineOf(work, list);
  return isRepeatable(work) && arrivalOf(work, baseline, list) === 'cannot-tell' ? null : baseline;
}

export interface WorkHere {
  items: OutboxItem[];
  forms: SavedForm[];
  delivered: Delivery[];
}

/** The user may have entered it again by hand, under another id. */
function isSameWork(a: Work, b: Work): boolean {
  if (targetOf(a) !== null || targetOf(b) !== null) return targetOf(a) === targetOf(b);
  return a.kind === 'save' && b.kind === 'save' && areAlike(a, b);
}

/** Whether this computer has the item, has sent it, or has taken it back into a form since it was queued. */
export function isAlreadyHere({ id, work, queuedAt }: OutboxItem, { items, forms, delivered }: WorkHere): boolean {
  return (
    delivered.some((delivery) => delivery.id === id) ||
    items.some((item) => item.id === id || (!hasArrived(item) && isSameWork(item.work, work))) ||
    forms.some((form) => form.id === id && form.savedAt >= queuedAt)
  );
}
