import { type FormRules, valuesToSend } from '../form/rules';
import type { SavedForm } from '../form/saved-form';
import type { Choice } from '../pick-lists/pick-list';
import type { Save } from './item';

export function saveWork(
  form: SavedForm,
  rules: FormRules,
  lists: { issuers: Choice[]; places: Choice[] },
  forReview: boolean,
): Save {
  const { mode, source, entries } = form;
  const values = valuesToSend(entries, rules, mode === 'edit' ? (source?.values ?? null) : null);
  // A choice that no list has can only be the one that the form came with.
  const nameIn = (choices: Choice[], id: string | null, original?: string | null): string | null =>
    id === null ? null : (choices.find((choice) => choice.id === id)?.name ?? original ?? null);
  return {
    kind: 'save',
    form,
    values,
    issuer: nameIn(lists.issuers, values.issuerId, source?.names.issuer),
    place: nameIn(lists.places, values.placeId, source?.names.place),
    forReview,
  };
}
