import { describeFailure } from '../failure/describe-failure';
import type { CoreTexts } from '../texts/core';
import { FIELD_NAMES, type FieldName } from './fields';
import type { SavedForm } from './saved-form';

export type ServerRefusal = NonNullable<SavedForm['refusal']>;

/** The server's word on a field stands until the field is changed. */
export function stillRefused(refusal: ServerRefusal | null, name: FieldName, value: unknown): string | undefined {
  return JSON.stringify(refusal?.entries[name]) === JSON.stringify(value) ? refusal?.failure.fields?.[name] : undefined;
}

export function firstRefusedField(refusal: ServerRefusal | null): FieldName | undefined {
  return FIELD_NAMES.find((name) => refusal?.failure.fields?.[name]);
}

/** Null once every field that the server named has been changed. */
export function describeRefusal(
  refusal: ServerRefusal,
  values: Partial<Record<FieldName, unknown>>,
  t: CoreTexts,
): string | null {
  if (!firstRefusedField(refusal)) return describeFailure(refusal.failure, t);
  return FIELD_NAMES.flatMap((name) => stillRefused(refusal, name, values[name]) ?? []).join(' ') || null;
}

export function isStillRefused({ refusal, entries }: SavedForm): boolean {
  if (!refusal) return false;
  return !firstRefusedField(refusal) || FIELD_NAMES.some((name) => stillRefused(refusal, name, entries[name]));
}
