// A new document turns out to be one that is on file, and what was entered for it goes along.

import type { Texts } from '../texts/catalogue';
import type { FieldName } from './fields';
import { type FormValues, startingValues } from './form-values';
import { type FormRules, valuesToSend } from './rules';
import type { SavedForm } from './saved-form';
import type { FormMode, ServerForm } from './submission';

/** The router's state on the way there, so that the form does not greet the user as one who has been away. */
export const JUST_CARRIED_OVER = 'carried-over';

const DETAILS = ['number', 'issuedDate', 'expiryDate', 'issuerId', 'placeId'] as const;

/** The form as an edit or a renewal of `source`. A field that was left empty starts as it would there. */
export function carriedOver(form: SavedForm, mode: FormMode, source: ServerForm, t: Texts): SavedForm {
  const start = startingValues(mode, source, t);
  const { categoryId, documentTypeId } = start.documentTypeId ? start : form.entries;
  const untyped = DETAILS.filter((name) => !form.entries[name]?.trim()).map((name) => [name, start[name]]);
  const entries = { ...form.entries, ...Object.fromEntries(untyped), categoryId, documentTypeId, confirmed: false };
  return { ...form, mode, source, refusal: null, entries };
}

/** The fields in which saving would overwrite what the draft has, each with the draft's value where that is known. */
export function replacedInDraft(values: FormValues, rules: FormRules): { name: FieldName; was: string | null }[] {
  const { mode, source, t } = rules;
  if (mode !== 'edit' || !source) return [];
  const sent = valuesToSend(values, rules, source.values);
  const shown = { ...startingValues(mode, source, t), issuerId: source.names.issuer, placeId: source.names.place };
  const replaced = DETAILS.filter((name) => source.values[name] && source.values[name] !== sent[name]);
  const details = replaced.map((name) => ({ name, was: shown[name] }));
  return values.file ? [...details, { name: 'file', was: null }] : details;
}
