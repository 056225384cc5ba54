import { type FormRoute, formToRestore, type SavedForm } from '../form/saved-form';
import { canReopen, formOf, type OutboxItem } from '../outbox/item';
import { workOn } from './dossier';

/** What the user has already done that a form's route leads to. */
export type OwnWork =
  | { kind: 'unfinished'; form: SavedForm }
  /** An outbox item that is opened for editing. It stays queued until something is changed. */
  | { kind: 'queued-form'; form: SavedForm }
  /** A second form on this version would start from old values, and undo the first. */
  | { kind: 'in-the-way'; itemId: string };

export function ownWorkAt(route: FormRoute, forms: SavedForm[], items: OutboxItem[]): OwnWork | null {
  const asked = items.find(({ id }) => id === route.formId);
  const queuedForm = asked && canReopen(asked) && formOf(asked);
  if (queuedForm) return { kind: 'queued-form', form: queuedForm };

  const unqueued = forms.filter(({ id }) => !items.some((item) => item.id === id));
  const form = formToRestore(unqueued, route);
  // A form that is asked for by name opens whatever else there is, so that what it holds can be read.
  if (form && route.formId) return { kind: 'unfinished', form };
  const inTheWay = asked ?? (route.versionId === null ? null : workOn(route.versionId, items));
  if (inTheWay) return { kind: 'in-the-way', itemId: inTheWay.id };
  return form ? { kind: 'unfinished', form } : null;
}
