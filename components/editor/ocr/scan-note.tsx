import { Anchor, Button } from '@mantine/core';
import { IconAlertTriangle, IconScan } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { formatDate } from '@/lib/dates/format-date';
import type { FormValues } from '@/lib/form/form-values';
import { isDateField, prefilled, withValue } from '@/lib/form/prefill';
import type { FormRules } from '@/lib/form/rules';
import type { FieldAdvice } from '@/lib/form/scan-advice';
import type { Candidate, ReadField } from '@/lib/ocr/found-fields';
import type { Choice } from '@/lib/pick-lists/pick-list';
import { useChangeValues } from '../use-change-values';
import classes from './reading.module.css';
import { ScanPiece } from './scan-piece';

interface ScanNoteProps {
  name: ReadField;
  advice: FieldAdvice;
  rules: FormRules;
  /** For a field whose values are ids. */
  choices?: Choice[];
}

export function ScanNote({ name, advice, rules, choices }: ScanNoteProps): ReactNode {
  const words = rules.t.prefill;
  const { setFocus } = useFormContext<FormValues>();
  const changeValues = useChangeValues();
  const isKind = name === 'documentTypeId';

  function inWords({ value }: Candidate): string {
    if (choices) return choices.find(({ id }) => id === value)?.name ?? `#${value}`;
    return isDateField(name) ? formatDate(value, rules.t) : value;
  }

  function take({ value }: Candidate): void {
    // The button is about to go, and would take the focus with it.
    setFocus(name);
    changeValues((values) => prefilled(withValue(values, name, value, rules), rules));
  }

  if (advice.kind === 'offers') {
    return (
      <span className={classes.note}>
        {advice.isCarriedOver && (
          <span className={classes.mark} data-tone="orange">
            <IconAlertTriangle size={14} aria-hidden />
            {words.carriedOver}
          </span>
        )}
        {advice.candidates.length > 0 && words.offers}
        {advice.candidates.map((candidate) => (
          <Button
            key={candidate.value}
            variant="light"
            size="compact-xs"
            classNames={{ root: classes.offer, label: classes.offerLabel }}
            onClick={() => take(candidate)}
          >
            {candidate.validForMonths ? words.offerWorkedOut(inWords(candidate)) : inWords(candidate)}
          </Button>
        ))}
      </span>
    );
  }

  const { candidate } = advice;
  const months = candidate.validForMonths;
  if (advice.kind === 'read') {
    // The file's card has said that the scan was read, so only another origin takes words.
    const origin = months ? words.workedOut(months) : !candidate.where && words.fromName;
    return (
      <span className={classes.note}>
        {origin ? (
          <span className={classes.mark} data-tone="blue">
            <IconScan size={14} aria-hidden />
            {origin}
          </span>
        ) : (
          <IconScan size={14} className={classes.icon} role="img" aria-label={words.read} />
        )}
        <ScanPiece candidate={candidate} />
      </span>
    );
  }

  const warning = isKind ? words.otherKind : months ? words.differsWorkedOut : words.differs;
  return (
    <span className={classes.note}>
      <span className={classes.mark} data-tone="orange">
        <IconAlertTriangle size={14} aria-hidden />
        <span>
          <span role="status">{warning(inWords(candidate))}</span>{' '}
          {!(isKind && rules.renewal) && (
            <Anchor component="button" type="button" inherit underline="always" onClick={() => take(candidate)}>
              {words.use}
            </Anchor>
          )}
        </span>
      </span>
      <ScanPiece candidate={candidate} />
    </span>
  );
}
