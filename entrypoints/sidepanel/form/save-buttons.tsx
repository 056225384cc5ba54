import { Button, Checkbox, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { useTexts } from '@/components/data/use-texts';
import { useField } from '@/components/editor/fields/use-field';
import { useIsAttaching, useIsWaitingForReading } from '@/components/editor/pages/use-attaching';
import { useOwner } from '@/components/session/use-owner';
import { FIELD_NAMES } from '@/lib/form/fields';
import type { FormValues } from '@/lib/form/form-values';
import type { FormStatus } from '@/lib/form/life';
import { chosenType, type FormRules } from '@/lib/form/rules';
import classes from './form-screens.module.css';

interface SaveButtonsProps {
  rules: FormRules;
  step: FormStatus['step'];
  /** A renewal that has not opened, which the server may not have even as a draft. */
  isEarly: boolean;
  onSave(forReview: boolean): void;
}

export function SaveButtons({ rules, step, isEarly, onSave }: SaveButtonsProps): ReactNode {
  const t = useTexts();
  const words = t.form;
  const { shared } = useOwner();
  const { errors, isValid } = useFormState<FormValues>();
  const documentTypeId = useWatch<FormValues, 'documentTypeId'>({ name: 'documentTypeId' });
  const attaching = useIsAttaching();
  const isReading = useIsWaitingForReading();
  // A file that is being prepared needs nothing from the user.
  const needed = FIELD_NAMES.filter((name) => errors[name] && !(name === 'file' && attaching));
  const disabled = !isValid || attaching || step !== 'editing';
  return (
    <>
      <Text size="xs" c="dimmed" aria-live="polite" className={classes.needed}>
        {needed.length > 0
          ? words.stillNeeded(needed.map((name) => words.labels[name]))
          : isReading && words.waitsForReading}
      </Text>
      {chosenType({ documentTypeId }, rules) && <ConfirmationField locked={step !== 'editing'} />}
      {isEarly ? (
        <Button px="sm" disabled={disabled || shared} onClick={() => onSave(true)}>
          {t.outbox.hold.send}
        </Button>
      ) : (
        <Group gap="xs">
          <Button variant="default" flex="auto" px="sm" disabled={disabled} onClick={() => onSave(false)}>
            {step === 'saving-draft' ? words.saving : words.saveDraft}
          </Button>
          <Button flex="auto" px="sm" disabled={disabled} onClick={() => onSave(true)}>
            {step === 'submitting' ? words.submitting : words.submit}
          </Button>
        </Group>
      )}
    </>
  );
}

function ConfirmationField({ locked }: { locked: boolean }): ReactNode {
  const words = useTexts().form;
  const { value, onChange, onBlur, ...field } = useField('confirmed');
  return (
    <Checkbox
      label={words.confirmation}
      styles={{ label: { fontSize: '0.8125rem', paddingInlineStart: 8 } }}
      aria-required
      checked={value}
      onChange={(event) => {
        onChange(event.currentTarget.checked);
        onBlur();
      }}
      {...field}
      disabled={locked}
    />
  );
}
