import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { FormValues } from '@/lib/form/form-values';
import type { FormRules } from '@/lib/form/rules';
import { fieldsAtOdds } from '@/lib/form/scan-advice';
import { useTexts } from '../../data/use-texts';
import { Notice } from '../../ui/notice';

export function AnotherPersonsNotice(): ReactNode {
  const t = useTexts();
  const reading = useWatch<FormValues, 'reading'>({ name: 'reading' });
  return reading?.isAnotherPersons && <Notice kind="warning">{t.prefill.anotherPersons}</Notice>;
}

/** Beside the buttons, since those fields may be out of view. */
export function FieldsAtOdds({ rules }: { rules: FormRules }): ReactNode {
  const { form, prefill } = rules.t;
  const names = useWatch({ compute: (values: FormValues) => fieldsAtOdds(values, rules) });
  if (names.length === 0) return null;
  return (
    <Text size="xs" c="var(--orange)">
      {prefill.atOdds(names.map((name) => form.labels[name]))}
    </Text>
  );
}
