import type { InputWrapperProps } from '@mantine/core';
import { createContext, use } from 'react';
import { type ControllerRenderProps, useController } from 'react-hook-form';
import type { Entries } from '@/lib/form/entries';
import type { FieldName } from '@/lib/form/fields';
import { type Refusal, stillRefused } from '@/lib/form/refusal';

export const RefusalContext = createContext<Refusal | null>(null);

/** What the scan says goes under the value, to be compared with it. */
export const DESCRIPTION_LAST: InputWrapperProps['inputWrapperOrder'] = ['label', 'input', 'error', 'description'];

export interface Field<Name extends FieldName> extends ControllerRenderProps<Entries, Name> {
  error: string | undefined;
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
