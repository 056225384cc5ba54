import { Button, Group } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { DateInput } from '@/components/ui/date-input';
import { Dialog } from '@/components/ui/dialog';
import { type CalendarDate, plusDays } from '@/lib/dates/calendar-date';
import { parseDate } from '@/lib/input/date';

interface ExtendDialogProps {
  onExtend(signOff: CalendarDate): void;
  onClose(): void;
}

export function ExtendDialog({ onExtend, onClose }: ExtendDialogProps): ReactNode {
  const t = useTexts();
  const words = t.readiness.ending;
  const today = useToday();
  const [text, setText] = useState('');
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const typed = text.trim() ? parseDate(text, 'nearest', today, t) : undefined;
  const date = typed?.value && typed.value >= today ? typed.value : undefined;

  function submit(event: FormEvent): void {
    event.preventDefault();
    setWasSubmitted(true);
    if (date) onExtend(date);
  }

  return (
    <Dialog opened title={words.stillOnBoard} size={360} onClose={onClose}>
      <form noValidate onSubmit={submit}>
        <DateInput
          label={words.newSignOff}
          value={text}
          date={date}
          after={plusDays(today, -1)}
          error={wasSubmitted && !date ? (typed?.problem ?? words.notPast) : undefined}
          onChange={setText}
        />
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" onClick={onClose}>
            {t.app.cancel}
          </Button>
          <Button type="submit">{words.extend}</Button>
        </Group>
      </form>
    </Dialog>
  );
}
