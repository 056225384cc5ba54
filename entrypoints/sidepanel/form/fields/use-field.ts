import { createContext, use } from 'react';
import { type ControllerRenderProps, useController } from 'react-hook-form';
import type { Entries } from '@/lib/form/entries';
import type { FieldErrors, FieldName } from '@/lib/form/fields';

/** What the server said about each field, and the entries that it said it about. */
export interface Refusal {
  fields: FieldErrors;
  entries: Entries;
}

export const RefusalContext = createContext<Refusal | null>(null);

export interface Field<Name extends FieldName> extends ControllerRenderProps<Entries, Name> {
  error: string | undefined;
}

/** The server's word on a field stands until the field is changed. */
export function stillRefused(refusal: Refusal | null, name: FieldName, value: unknown): string | undefined {
  return JSON.stringify(refusal?.entries[name]) === JSON.stringify(value) ? refusal?.fields[name] : undefined;
}

/** A rule's message waits until the field has been used. */
export function useField<Name extends FieldName>(name: Name): Field<Name> {
  const { field, fieldState } = useController<Entries, Name>({ name });
  const refusal = use(RefusalContext);
  const used = fieldState.isTouched || fieldState.isDirty || Boolean(field.value);
  return {
    ...field,
    error: (used ? fieldState.error?.message : undefined) ?? stillRefused(refusal, name, field.value),
  };
}
