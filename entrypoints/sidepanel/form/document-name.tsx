import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { formatDate } from '@/lib/dates/format-date';
import type { FormValues } from '@/lib/form/form-values';
import { chosenType, type FormRules } from '@/lib/form/rules';
import type { Choice } from '@/lib/pick-lists/pick-list';
import classes from './form-screens.module.css';

/** Keeps its two lines while no document is chosen, so that choosing one moves no field. */
export function DocumentName({ rules, categories }: { rules: FormRules; categories: Choice[] }): ReactNode {
  const { mode, source, renewal, today, t } = rules;
  const words = t.form;
  const [categoryId, documentTypeId] = useWatch<FormValues, ['categoryId', 'documentTypeId']>({
    name: ['categoryId', 'documentTypeId'],
  });
  const type = chosenType({ documentTypeId }, rules);
  const name = type?.name ?? (mode === 'create' ? null : source?.names.documentType);
  const category = categories.find(({ id }) => id === categoryId)?.name ?? source?.names.category;
  const until = renewal?.inForceUntil;
  const ends = until && (until < today ? words.currentEnded : words.currentEnds)(formatDate(until, t));
  const prompt = renewal && source?.values.documentTypeId ? words.withdrawn : words.chooseDocument;
  return (
    <hgroup className={classes.name}>
      <h2>{name ?? words.newDocument}</h2>
      <p>{type ? [category, ends].filter(Boolean).join(' · ') : prompt}</p>
    </hgroup>
  );
}
