import { ActionIcon, Popover, TextInput } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type CalendarDate, plusDays, yearOf } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { type DateFieldName, type FormRules, readDateField } from '@/lib/form/rules';
import { useField } from './use-field';

const PICKER_YEARS = 20;

interface DateFieldProps {
  name: DateFieldName;
  rules: FormRules;
  /** Days up to and including this one cannot be picked. */
  after?: CalendarDate;
}

/** Typed or picked. Mantine's own date input would fall back to the previous value after a slip. */
export function DateField({ name, rules, after }: DateFieldProps): ReactNode {
  const words = rules.t.form;
  const { value, onChange, onBlur, ref, error, disabled } = useField(name);
  const [picking, setPicking] = useState(false);
  const [typing, setTyping] = useState(false);
  const date = readDateField(name, value, rules).value;

  const thisYear = yearOf(rules.today);
  const firstOffered = `${thisYear - PICKER_YEARS}-01-01`;
  const minDate = after && after >= firstOffered ? plusDays(after, 1) : firstOffered;
  const maxDate = `${thisYear + PICKER_YEARS}-12-31`;
  const opensAt = [date, rules.today].find((day) => day && day >= minDate && day <= maxDate) ?? minDate;

  const picker = (
    <Popover opened={picking} onChange={setPicking} position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant="subtle"
          aria-label={words.date.openCalendar}
          disabled={disabled}
          onClick={() => setPicking(!picking)}
        >
          <IconCalendar size={17} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <DatePicker
          styles={{ weekday: { color: 'var(--muted)' } }}
          ariaLabels={words.date.calendar}
          getDayAriaLabel={formatDate}
          hideOutsideDates
          weekendDays={[]}
          {...{ minDate, maxDate }}
          defaultDate={opensAt}
          value={date ?? null}
          onChange={(picked) => {
            if (picked) onChange(formatDate(picked));
            setPicking(false);
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );

  return (
    <TextInput
      ref={ref}
      label={words.labels[name]}
      placeholder={words.date.example}
      aria-required
      disabled={disabled}
      rightSection={picker}
      // Half a date is not yet a mistake.
      error={typing && !date && value !== '' ? undefined : error}
      value={value}
      onChange={(event) => {
        setTyping(true);
        onChange(event.currentTarget.value);
      }}
      onBlur={() => {
        setTyping(false);
        if (date) onChange(formatDate(date));
        onBlur();
      }}
    />
  );
}
