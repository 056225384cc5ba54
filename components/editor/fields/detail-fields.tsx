import { Anchor, TextInput } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { FormValues } from '@/lib/form/form-values';
import { type FormRules, readDateField } from '@/lib/form/rules';
import type { ReadField } from '@/lib/ocr/found-fields';
import type { DocumentType } from '@/lib/pick-lists/pick-list';
import { afterPress } from '../../ui/after-press';
import classes from '../editor.module.css';
import { useScanNote } from '../ocr/use-scan-note';
import type { PickLists } from '../use-pick-lists';
import { DateField } from './date-field';
import { ListedField } from './listed-field';
import { DESCRIPTION_LAST, useField } from './use-field';

interface DetailFieldsProps {
  type: DocumentType | undefined;
  rules: FormRules;
  lists: PickLists;
  /** The number of the certificate that is being renewed. */
  renewedNumber: string | null;
}

/** The fields that follow from the chosen document. */
export const DetailFields = memo(function DetailFields({
  type,
  rules,
  lists,
  renewedNumber,
}: DetailFieldsProps): ReactNode {
  const field = { type, rules, lists, renewedNumber };
  return (
    <>
      {type?.hasNumber && <DetailField name="number" {...field} />}
      {type?.hasIssuedDate && <DetailField name="issuedDate" {...field} />}
      {type?.expires && <DetailField name="expiryDate" {...field} />}
      {type?.hasIssuer && <DetailField name="issuerId" {...field} />}
      {type?.hasPlace && <DetailField name="placeId" {...field} />}
    </>
  );
});

interface DetailFieldProps extends DetailFieldsProps {
  name: Exclude<ReadField, 'documentTypeId'>;
  /** Called when an issuer or a place is picked from its list. */
  onPicked?(): void;
}

export function DetailField({ name, type, rules, lists, renewedNumber, onPicked }: DetailFieldProps): ReactNode {
  if (name === 'number') return <NumberField rules={rules} previous={renewedNumber} />;
  if (name === 'issuedDate') return <DateField name={name} rules={rules} />;
  if (name === 'expiryDate') return <ExpiryField {...{ type, rules }} />;
  return <ListedField {...{ name, type, rules, lists, onPicked }} />;
}

function ExpiryField({ type, rules }: Pick<DetailFieldsProps, 'type' | 'rules'>): ReactNode {
  const issuedDate = useWatch<FormValues, 'issuedDate'>({ name: 'issuedDate' });
  const issued = type?.hasIssuedDate ? readDateField('issuedDate', issuedDate, rules).value : undefined;
  return <DateField name="expiryDate" rules={rules} after={issued} />;
}

/** A renewal may keep its number, but that is offered and not assumed: a passport's always changes. */
function NumberField({ rules, previous }: { rules: FormRules; previous: string | null }): ReactNode {
  const words = rules.t.form;
  const note = useScanNote('number', rules);
  const field = useField('number');
  return (
    <div className={classes.whole}>
      <TextInput
        label={words.labels.number}
        aria-required
        spellCheck={false}
        autoCapitalize="characters"
        autoCorrect="off"
        description={note}
        inputWrapperOrder={DESCRIPTION_LAST}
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
