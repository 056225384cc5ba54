import 'dayjs/locale/id';
import '@mantine/dates/styles.layer.css';
import { ActionIcon, Popover, Text, TextInput } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { type FocusEvent, type ReactNode, type Ref, useState } from 'react';
import { type CalendarDate, plusDays, yearOf } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { useToday } from '../data/use-clock';
import { useTexts } from '../data/use-texts';
import { afterPress } from './after-press';

const PICKER_YEARS = 20;

interface DateInputProps {
  label: string;
  /** As typed. */
  value: string;
  /** What that text reads as, if anything. */
  date: CalendarDate | undefined;
  /** Days up to and including this one cannot be picked. */
  after?: CalendarDate;
  error?: string;
  warning?: string | null;
  /** Shown under the field. */
  note?: ReactNode;
  ref?: Ref<HTMLInputElement>;
  onChange(text: string): void;
  onBlur?(): void;
}

/** Typed or picked. Mantine's own date input would fall back to the previous value after a slip. */
export function DateInput({
  label,
  value,
  date,
  after,
  error,
  warning,
  note,
  ref,
  onChange,
  onBlur,
}: DateInputProps): ReactNode {
  const t = useTexts();
  const words = t.form;
  const today = useToday();
  const [picking, setPicking] = useState(false);
  const [typing, setTyping] = useState(false);

  const thisYear = yearOf(today);
  const firstOffered = `${thisYear - PICKER_YEARS}-01-01`;
  const minDate = after && after >= firstOffered ? plusDays(after, 1) : firstOffered;
  const maxDate = `${thisYear + PICKER_YEARS}-12-31`;
  const opensAt = [date, today].find((day) => day && day >= minDate && day <= maxDate) ?? minDate;

  // Half a date is not yet a mistake, and "15/03/20" is usually on its way to a longer year.
  const unfinished = typing && value !== '' && !(date && /\d{4}/.test(value));
  const shownWarning = !unfinished && warning;

  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    // The calendar is part of the field.
    if (picking || currentTarget.contains(relatedTarget)) return;
    afterPress(() => {
      setTyping(false);
      onBlur?.();
    });
  }

  const picker = (
    <Popover
      opened={picking}
      onChange={setPicking}
      withinPortal={false}
      position="bottom-end"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <ActionIcon
          variant="subtle"
          aria-label={words.date.openCalendar(label)}
          onClick={() => setPicking(!picking)}
          // The focus takes a moment to move into the calendar.
          onKeyDown={({ key }) => key === 'Escape' && setPicking(false)}
        >
          <IconCalendar size={17} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="xs" c="var(--text)">
        <DatePicker
          styles={{ weekday: { color: 'var(--muted)' } }}
          ariaLabels={words.date.calendar}
          getDayAriaLabel={(day) => formatDate(day, t)}
          locale={t.language}
          hideOutsideDates
          highlightToday
          weekendDays={[]}
          {...{ minDate, maxDate }}
          defaultDate={opensAt}
          value={date ?? null}
          onChange={(picked) => {
            if (picked) onChange(formatDate(picked, t));
            setPicking(false);
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );

  return (
    <TextInput
      ref={ref}
      label={label}
      placeholder={words.date.example}
      // Eight digits make a date, whichever separators a phone's number pad has.
      inputMode="numeric"
      aria-required
      rightSection={picker}
      // Its own layer would put the calendar under the fields that follow.
      rightSectionProps={{ style: { zIndex: 'auto' } }}
      wrapperProps={{ onBlur: leave }}
      error={unfinished ? undefined : error}
      // Written out afresh, since the text may date from before a change of language.
      value={date && !typing ? formatDate(date, t) : value}
      onChange={(event) => {
        setTyping(true);
        onChange(event.currentTarget.value);
      }}
      // Passing through the field changes nothing, or it would take a form back from the outbox.
      onBlur={() => typing && date && onChange(formatDate(date, t))}
      description={
        (shownWarning || note) && (
          <>
            {shownWarning && (
              <Text span inherit c="var(--orange)" role="status">
                {shownWarning}
              </Text>
            )}
            {note}
          </>
        )
      }
      inputWrapperOrder={['label', 'input', 'error', 'description']}
    />
  );
}
