import { format } from 'date-fns';
import { type CalendarDate, IN_UTC } from './calendar-date';

export function formatDate(date: CalendarDate): string {
  return format(date, 'dd MMMM yyyy', IN_UTC);
}

export function formatMonth(date: CalendarDate): string {
  return format(date, 'MMMM yyyy', IN_UTC);
}
