import { Anchor, Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { afterPress } from '@/components/after-press';
import { useTexts } from '@/components/use-texts';
import type { Entries } from '@/lib/form/entries';
import { type FormRules, readDateField } from '@/lib/form/rules';
import type { ServerForm } from '@/lib/form/submission';
import type { DocumentType } from '@/lib/options';
import { FileField } from './attachment/file-field';
import { DateField } from './date-field';
import classes from './document-form.module.css';
import { ListNote } from './list-note';
import { OptionSelect } from './option-select';
import { useField } from './use-field';
import type { Options } from './use-options';

interface DetailFieldsProps {
  type: DocumentType;
  rules: FormRules;
  source: ServerForm | null;
  options: Options;
}

/** The fields that follow from the chosen document. */
export function DetailFields({ type, rules, source, options }: DetailFieldsProps): ReactNode {
  const issuedDate = useWatch<Entries, 'issuedDate'>({ name: 'issuedDate' });
  const issued = type.hasIssuedDate ? readDateField('issuedDate', issuedDate, rules).value : undefined;
  return (
    <>
      {type.hasNumber && <NumberField previous={rules.mode === 'renew' ? (source?.values.number ?? null) : null} />}
      {type.hasIssuedDate && <DateField name="issuedDate" rules={rules} />}
      {type.expires && <DateField name="expiryDate" rules={rules} after={issued} />}
      {type.hasIssuer && (
        <OptionSelect
          name="issuerId"
          options={options.issuers}
          note={options.partial.includes('issuers') && <ListNote problem={options.problems.issuers} />}
          original={source ? { id: source.values.issuerId, name: source.names.issuer } : undefined}
        />
      )}
      {type.hasPlace && (
        <OptionSelect
          name="placeId"
          options={options.places}
          note={options.partial.includes('places') && <ListNote problem={options.problems.places} />}
          original={source ? { id: source.values.placeId, name: source.names.place } : undefined}
        />
      )}
      <div className={classes.whole}>
        <FileField accepts={type.accepts} optional={rules.mode === 'edit'} />
      </div>
      <ConfirmationField />
    </>
  );
}

/** A renewal may keep its number, but that is offered and not assumed: a passport's always changes. */
function NumberField({ previous }: { previous: string | null }): ReactNode {
  const words = useTexts().form;
  const field = useField('number');
  return (
    <div className={classes.whole}>
      <TextInput
        label={words.labels.number}
        aria-required
        spellCheck={false}
        {...field}
        onBlur={() => afterPress(field.onBlur)}
      />
      {previous && field.value === '' && (
        <Anchor
          component="button"
          type="button"
          size="xs"
          ta="start"
          maw="100%"
          style={{ overflowWrap: 'anywhere' }}
          mih={24}
          onClick={() => field.onChange(previous)}
        >
          {words.sameNumber(previous)}
        </Anchor>
      )}
    </div>
  );
}

function ConfirmationField(): ReactNode {
  const words = useTexts().form;
  const { value, onChange, onBlur, ...field } = useField('confirmed');
  return (
    <Checkbox
      className={classes.whole}
      label={words.confirmation}
      aria-required
      checked={value}
      onChange={(event) => {
        onChange(event.currentTarget.checked);
        onBlur();
      }}
      {...field}
    />
  );
}
