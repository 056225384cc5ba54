import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { type IdField, parseId } from '@/lib/input/identifiers';

interface IdInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  field: IdField;
  value: string;
  onChange(value: string): void;
}

/** Has no `maxLength`, which would cut a paste without a word. */
export function IdInput({ field, value, onChange, error, ...props }: IdInputProps): ReactNode {
  const t = useTexts();
  return (
    <TextInput
      label={field === 'nik' ? t.signIn.nik : t.signIn.ids[field]}
      placeholder={field === 'nik' ? t.signIn.nikExample : t.signIn.idExamples[field]}
      inputMode={field === 'personnel' ? 'text' : 'numeric'}
      spellCheck={false}
      autoCapitalize="characters"
      autoCorrect="off"
      aria-required
      value={value}
      error={parseId(field, value, t).problem ?? error}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...props}
    />
  );
}
