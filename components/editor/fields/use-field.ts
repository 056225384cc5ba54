import type { InputWrapperProps } from '@mantine/core';
import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import { type ControllerRenderProps, useController, useFormContext } from 'react-hook-form';
import type { FieldName } from '@/lib/form/fields';
import type { FormValues } from '@/lib/form/form-values';
import { type ServerRefusal, stillRefused } from '@/lib/form/refusal';

export const RefusalContext = createContext<ServerRefusal | null>(null);

/** What the scan says goes under the value, to be compared with it. */
export const DESCRIPTION_LAST: InputWrapperProps['inputWrapperOrder'] = ['label', 'input', 'error', 'description'];

export interface Field<Name extends FieldName> extends ControllerRenderProps<FormValues, Name> {
  error: string | undefined;
}

/** Every change checks the whole form, so following `fieldState.error` would draw every field at each key. */
function useRuleMessage(name: FieldName): string | undefined {
  const { subscribe, getFieldState } = useFormContext<FormValues>();
  const watchErrors = useCallback(
    (callback: () => void) => subscribe({ formState: { errors: true }, callback }),
    [subscribe],
  );
  return useSyncExternalStore(watchErrors, () => getFieldState(name).error?.message);
}

/** A change to another field can end a refusal too. */
function useRefusalMessage(name: FieldName): string | undefined {
  const { subscribe, getValues } = useFormContext<FormValues>();
  const refusal = use(RefusalContext);
  const watchValues = useCallback(
    (callback: () => void) => subscribe({ formState: { values: true }, callback }),
    [subscribe],
  );
  return useSyncExternalStore(watchValues, () => stillRefused(refusal, name, getValues()));
}

/** A rule's message waits until the field has been used. */
export function useField<Name extends FieldName>(name: Name): Field<Name> {
  const { field, fieldState } = useController<FormValues, Name>({ name });
  const message = useRuleMessage(name);
  const refused = useRefusalMessage(name);
  const used = fieldState.isTouched || fieldState.isDirty || Boolean(field.value);
  return { ...field, error: (used ? message : undefined) ?? refused };
}
