import { memo, type ReactNode, useMemo } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { FormValues } from '@/lib/form/form-values';
import { otherKind, prefilled } from '@/lib/form/prefill';
import { type FormRules, hasOwnType } from '@/lib/form/rules';
import classes from '../editor.module.css';
import { useScanNote } from '../ocr/use-scan-note';
import { useChangeValues } from '../use-change-values';
import type { PickLists } from '../use-pick-lists';
import { ChoiceSelect } from './choice-select';

interface TypeFieldsProps {
  rules: FormRules;
  lists: PickLists;
}

/** The category, and the document within it. */
export const TypeFields = memo(function TypeFields({
  rules,
  lists: { categories, documentTypes },
}: TypeFieldsProps): ReactNode {
  const { mode, source, renewal } = rules;
  const { setValue } = useFormContext<FormValues>();
  const [categoryId, documentTypeId] = useWatch<FormValues, ['categoryId', 'documentTypeId']>({
    name: ['categoryId', 'documentTypeId'],
  });
  const renewedName = renewal ? source?.names.documentType : null;
  const offered = useMemo(() => {
    // A renewal must not turn into another kind of document.
    const namesakes = documentTypes.filter(({ name }) => name === renewedName);
    if (namesakes.length > 0) return namesakes;
    return categoryId ? documentTypes.filter((type) => type.categoryId === categoryId) : documentTypes;
  }, [documentTypes, categoryId, renewedName]);
  const typeName = documentTypes.find(({ id }) => id === documentTypeId)?.name ?? source?.names.documentType ?? null;
  const scanNote = useScanNote('documentTypeId', rules, documentTypes);
  const isOtherKind = useWatch({ compute: (values: FormValues) => otherKind(values, rules) !== undefined });
  const changeValues = useChangeValues();

  // A renewal's heading names its document. One opened from a row that does not identify it leaves the choice to the user.
  if (renewal && hasOwnType({ categoryId, documentTypeId }, rules)) {
    return isOtherKind && <div className={classes.whole}>{scanNote}</div>;
  }
  return (
    <>
      <ChoiceSelect
        name="categoryId"
        choices={categories}
        original={source ? { id: source.values.categoryId, name: source.names.category } : undefined}
        onChosen={(id) =>
          mode !== 'edit' && id !== categoryId && setValue('documentTypeId', null, { shouldDirty: true })
        }
      />
      <ChoiceSelect
        name="documentTypeId"
        choices={offered}
        scanNote={scanNote}
        original={{ id: documentTypeId ?? source?.values.documentTypeId ?? null, name: typeName }}
        // Someone who knows the document need not know which category the employer files it under.
        onChosen={(chosen) => {
          const itsCategory = documentTypes.find(({ id }) => id === chosen)?.categoryId;
          if (itsCategory) setValue('categoryId', itsCategory, { shouldDirty: true });
          changeValues((values) => prefilled(values, rules));
        }}
      />
    </>
  );
});
