import { Textarea, TextInput } from '@mantine/core';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { DETAIL_FIELDS, type DetailField, type PersonalDetails } from '@/lib/cv/details';
import { type DateField, readPersonalDate } from '@/lib/cv/typed-details';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { CV_TEXTS } from '@/lib/texts/cv';
import { useTexts } from '../data/use-texts';
import { afterPress } from '../ui/after-press';
import classes from './cv-dialog.module.css';

const MAX_LINE_LENGTH = 200;
const MAX_EDUCATION_LENGTH = 1000;
const SHORT_FIELDS: DetailField[] = ['rank', 'availableFrom', 'birthPlace', 'birthDate', 'nationality', 'languages'];
const KEYBOARDS: Partial<Record<DetailField, 'tel' | 'email' | 'numeric'>> = {
  phone: 'tel',
  email: 'email',
  birthDate: 'numeric',
};

interface DetailFieldsProps {
  details: PersonalDetails;
  today: CalendarDate;
  onChange(change: PersonalDetails): void;
}

export function PersonalFields({ details, today, onChange }: DetailFieldsProps): ReactNode {
  const t = useTexts();
  const words = CV_TEXTS[t.language];
  const [typingIn, setTypingIn] = useState<DetailField | null>(null);

  /** How the CV will read it. Half a date is not yet a mistake. */
  function noteOn(field: DateField): string | undefined {
    const typed = details[field]?.trim();
    if (!typed || field === typingIn) return undefined;
    const date = readPersonalDate(field, typed, today, t).value;
    if (!date) return words.notADate;
    const written = formatDate(date, t);
    if (field === 'availableFrom' && date < today) return words.hasPassed(written);
    if (field === 'birthDate' && date > today) return words.isToCome(written);
    return written === typed ? undefined : written;
  }

  function inputFor(field: DetailField): ReactNode {
    const props = {
      label: words.fields[field],
      className: SHORT_FIELDS.includes(field) ? undefined : classes.wide,
      value: details[field] ?? '',
      // The browser would offer these to the next person at a shared computer.
      autoComplete: 'off',
      onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
        setTypingIn(field);
        onChange({ [field]: target.value });
      },
      onBlur: () => afterPress(() => setTypingIn(null)),
    };
    if (field === 'education') {
      return (
        <Textarea key={field} {...props} rows={3} maxLength={MAX_EDUCATION_LENGTH} placeholder={words.educationHint} />
      );
    }
    const isDate = field === 'availableFrom' || field === 'birthDate';
    return (
      <TextInput
        key={field}
        {...props}
        inputMode={KEYBOARDS[field]}
        maxLength={MAX_LINE_LENGTH}
        description={isDate && noteOn(field)}
        inputWrapperOrder={['label', 'input', 'description']}
      />
    );
  }

  return <div className={classes.details}>{DETAIL_FIELDS.map(inputFor)}</div>;
}
