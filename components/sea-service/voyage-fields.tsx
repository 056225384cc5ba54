import { Autocomplete, Text, TextInput } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import { RANKS, SHIP_TYPES } from '@/lib/readiness/job';
import type { Voyage } from '@/lib/sea-service/voyage';
import type { VoyageField, VoyageReading, VoyageValues } from '@/lib/sea-service/voyage-form';
import { useTexts } from '../data/use-texts';
import { afterPress } from '../ui/after-press';
import { DateInput } from '../ui/date-input';
import { ABOVE_SIDEBAR } from '../ui/dialog';
import { useSeaServiceTexts } from './use-sea-service-texts';
import classes from './voyage-dialog.module.css';

const LONGEST_TEXT = 100;
const SUGGESTING = { comboboxProps: { zIndex: ABOVE_SIDEBAR + 1, shadow: 'md', offset: 4 }, maxDropdownHeight: 200 };

export interface VoyageFieldsProps {
  values: VoyageValues;
  reading: VoyageReading;
  voyages: Voyage[];
  /** The details come from an earlier voyage. */
  isFilledIn: boolean;
  /** Until then, a field that is still empty is no mistake. */
  wasSubmitted: boolean;
  onChange(field: VoyageField, text: string): void;
}

export function VoyageFields(props: VoyageFieldsProps): ReactNode {
  const { values, reading, voyages, isFilledIn, wasSubmitted, onChange } = props;
  const t = useTexts();
  const words = useSeaServiceTexts();
  const [typingIn, setTypingIn] = useState<VoyageField | null>(null);
  const ships = useMemo(() => [...new Set(voyages.map(({ ship }) => ship))], [voyages]);

  const field = (name: VoyageField) => ({
    label: words.fields[name],
    value: values[name],
    error: (wasSubmitted || values[name] !== '') && typingIn !== name ? reading.problems[name] : undefined,
    onChange: (text: string) => onChange(name, text),
  });
  const suggesting = (name: VoyageField) => ({ ...field(name), ...SUGGESTING, maxLength: LONGEST_TEXT });
  function textInput(name: VoyageField, inputMode?: 'numeric', placeholder?: string): ReactNode {
    const warning = typingIn !== name && reading.warnings[name];
    return (
      <TextInput
        {...field(name)}
        {...{ inputMode, placeholder }}
        maxLength={LONGEST_TEXT}
        description={
          warning && (
            <Text span inherit c="var(--orange)" role="status">
              {warning}
            </Text>
          )
        }
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        onChange={({ currentTarget }) => {
          setTypingIn(name);
          onChange(name, currentTarget.value);
        }}
        onKeyDown={({ key }) => key === 'Enter' && setTypingIn(null)}
        onBlur={() => afterPress(() => setTypingIn((current) => (current === name ? null : current)))}
      />
    );
  }

  return (
    <>
      <div className={classes.fields}>
        <Autocomplete {...suggesting('ship')} data={ships} limit={5} openOnFocus={false} aria-required data-autofocus />
        <Autocomplete {...suggesting('rank')} data={RANKS.map((rank) => t.job.ranks[rank])} aria-required />
        <DateInput {...field('signOn')} date={reading.signOn} />
        <DateInput {...field('signOff')} date={reading.signOff} warning={reading.warnings.signOff} />
      </div>
      <fieldset className={classes.details}>
        <legend aria-live="polite">{isFilledIn ? words.filledIn : words.details}</legend>
        <Autocomplete {...suggesting('shipType')} data={SHIP_TYPES.map((type) => t.job.shipTypes[type])} />
        {textInput('flag')}
        {textInput('imo', 'numeric')}
        {textInput('grossTonnage', 'numeric')}
        {textInput('enginePower', undefined, words.powerExample)}
        {textInput('company')}
      </fieldset>
    </>
  );
}
