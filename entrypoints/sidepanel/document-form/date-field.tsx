import { ActionIcon, Button, Group, Popover, TextInput } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { type FocusEvent, type ReactNode, useState } from 'react';
import { type CalendarDate, plusDays, yearOf } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { dateWarning, usualExpiries } from '@/lib/form/date-advice';
import { type DateFieldName, type FormRules, readDateField } from '@/lib/form/rules';
import { afterPress } from './after-press';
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

  // Half a date is not yet a mistake, and "15/03/20" is usually on its way to a longer year.
  const unfinished = typing && value !== '' && !(date && /\d{4}/.test(value));

  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    // The calendar is part of the field.
    if (picking || currentTarget.contains(relatedTarget)) return;
    afterPress(() => {
      setTyping(false);
      onBlur();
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
          aria-label={words.date.openCalendar(words.labels[name])}
          disabled={disabled}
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
          getDayAriaLabel={formatDate}
          hideOutsideDates
          highlightToday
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

  const warning = date && !unfinished && dateWarning(name, date, rules.today, rules.t);

  return (
    <div>
      <TextInput
        ref={ref}
        label={words.labels[name]}
        placeholder={words.date.example}
        aria-required
        disabled={disabled}
        rightSection={picker}
        // Its own layer would put the calendar under the fields that follow.
        rightSectionProps={{ style: { zIndex: 'auto' } }}
        wrapperProps={{ onBlur: leave }}
        error={unfinished ? undefined : error}
        value={value}
        onChange={(event) => {
          setTyping(true);
          onChange(event.currentTarget.value);
        }}
        onBlur={() => date && onChange(formatDate(date))}
        description={warning}
        descriptionProps={{ c: 'var(--orange)', role: 'status' }}
        inputWrapperOrder={['label', 'input', 'error', 'description']}
      />
      {name === 'expiryDate' && (
        <Group role="group" aria-label={words.date.fromIssuedDate} gap={4} mt={4}>
          {usualExpiries(after ?? rules.today).map(({ years, date: expiry }) => (
            <Button
              key={years}
              variant="light"
              size="compact-xs"
              h={24}
              px={5}
              fw={500}
              disabled={!after}
              onClick={() => onChange(formatDate(expiry))}
            >
              {words.date.plusYears(years)}
            </Button>
          ))}
        </Group>
      )}
    </div>
  );
}
