import { describeFailure } from '../failure/describe-failure';
import type { CoreTexts } from '../texts/core';
import { FIELD_NAMES, type FieldName } from './fields';
import type { SavedForm } from './saved-form';

export type ServerRefusal = NonNullable<SavedForm['refusal']>;

type Values = Partial<Record<FieldName, unknown>>;

/** The other fields that the server judges a field by. */
const JUDGED_WITH: Record<FieldName, FieldName[]> = {
  categoryId: ['documentTypeId'],
  documentTypeId: ['categoryId'],
  number: ['documentTypeId'],
  issuedDate: ['documentTypeId', 'expiryDate'],
  expiryDate: ['documentTypeId', 'issuedDate'],
  issuerId: ['documentTypeId'],
  placeId: ['documentTypeId'],
  file: ['documentTypeId'],
  confirmed: [],
};

function isAsRefused({ entries }: ServerRefusal, name: FieldName, values: Values): boolean {
  return JSON.stringify(entries[name]) === JSON.stringify(values[name]);
}

/** The server's word on a field stands until that field is changed, or one that it was judged by. */
export function stillRefused(refusal: ServerRefusal | null, name: FieldName, values: Values): string | undefined {
  const message = refusal?.failure.fields?.[name];
  return message && [name, ...JUDGED_WITH[name]].every((cause) => isAsRefused(refusal, cause, values))
    ? message
    : undefined;
}

export function firstRefusedField(refusal: ServerRefusal | null): FieldName | undefined {
  return FIELD_NAMES.find((name) => refusal?.failure.fields?.[name]);
}

/** Null once nothing that the server said still stands. */
export function describeRefusal(refusal: ServerRefusal, values: Values, t: CoreTexts): string | null {
  if (!firstRefusedField(refusal)) {
    return isAsRefused(refusal, 'documentTypeId', values) ? describeFailure(refusal.failure, t) : null;
  }
  return FIELD_NAMES.flatMap((name) => stillRefused(refusal, name, values) ?? []).join(' ') || null;
}

export function isStillRefused({ refusal, entries }: SavedForm): boolean {
  if (!refusal) return false;
  if (!firstRefusedField(refusal)) return isAsRefused(refusal, 'documentTypeId', entries);
  return FIELD_NAMES.some((name) => stillRefused(refusal, name, entries));
}
