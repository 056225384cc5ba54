import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { DateInput } from '@/components/ui/date-input';
import { type CalendarDate, plusMonths, yearOf } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { parseDate } from '@/lib/input/date';
import type { Typed } from '@/lib/input/typed';
import type { ContractEntry } from '@/lib/readiness/contract';
import classes from './contract-card.module.css';

const USUAL_MONTHS = [3, 6, 9, 11];

type End = 'signOn' | 'signOff';

/** "15/02/20" is on its way to a longer year. It counts once the field is left, which writes the year out. */
function isCutShort(text: string, date: CalendarDate): boolean {
  return yearOf(date) === 2020 && !text.includes('2020');
}

interface ContractDatesProps {
  entry: ContractEntry;
  /** For the next contract, the current one. */
  follows: ContractEntry | null;
  onChange(change: Partial<ContractEntry>): void;
}

export function ContractDates({ entry, follows, onChange }: ContractDatesProps): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const today = useToday();
  const [typed, setTyped] = useState<Partial<Record<End, string>>>({});
  const read = (text: string): Typed<CalendarDate> | undefined =>
    text.trim() ? parseDate(text, 'nearest', today, t) : undefined;
  const textOf = (end: End): string => typed[end] ?? (entry[end] ? formatDate(entry[end], t) : '');

  /** Text that is not a date clears the stored one, so that no verdict rests on a date that is not on screen. */
  function type(end: End, text: string): void {
    setTyped({ ...typed, [end]: text });
    const found = read(text)?.value;
    const date = found && !isCutShort(text, found) ? found : null;
    if (date !== entry[end]) onChange({ [end]: date });
  }

  function chooseLength(months: number): void {
    const signOn = entry.signOn ?? follows?.signOff ?? today;
    setTyped({});
    onChange({ signOn, signOff: plusMonths(signOn, months) });
  }

  const { signOn, signOff } = entry;
  const length = USUAL_MONTHS.find((months) => signOn && plusMonths(signOn, months) === signOff);
  const outOfOrder = signOn && signOff && signOff <= signOn ? words.signOffTooEarly : undefined;
  const hasBegun = follows && signOn && signOn < today ? words.next.hasBegun : undefined;
  const overlap =
    follows?.signOff && signOn && signOn < follows.signOff ? words.next.overlaps(formatDate(follows.signOff, t)) : null;
  function field(end: End) {
    const date = read(textOf(end))?.value ?? undefined;
    return {
      label: words[end],
      value: textOf(end),
      date,
      onChange: (text: string) => type(end, text),
      // From here on it shows the stored date, which another window may change and a failed write puts back.
      onBlur: () => date && setTyped((texts) => ({ ...texts, [end]: undefined })),
    };
  }
  return (
    <>
      <DateInput
        {...field('signOn')}
        error={read(textOf('signOn'))?.problem ?? hasBegun}
        warning={hasBegun ? null : overlap}
      />
      <DateInput
        {...field('signOff')}
        after={signOn ?? undefined}
        error={read(textOf('signOff'))?.problem ?? outOfOrder}
      />
      <Group role="group" aria-label={words.length} gap={4} wrap="nowrap" className={classes.lengths}>
        {USUAL_MONTHS.map((months) => (
          <Button
            key={months}
            variant={months === length ? 'filled' : 'light'}
            aria-pressed={months === length}
            size="compact-xs"
            h={26}
            px={2}
            fw={500}
            flex="auto"
            disabled={!signOn && textOf('signOn') !== ''}
            onClick={() => chooseLength(months)}
          >
            {words.months(months)}
          </Button>
        ))}
      </Group>
    </>
  );
}
