import type { CalendarDate } from '../dates/calendar-date';
import { shortStem } from '../files/file-name';

/** A file name takes 255 bytes, and a letter up to four of them. */
const MAX_HOLDER_LENGTH = 50;

/** An agent receives the same file from a whole crew, so its name says whose it is. */
export function exportName(title: string, holder: string | null, today: CalendarDate, extension: string): string {
  return `${[title, holder && shortStem(holder, MAX_HOLDER_LENGTH), today].filter(Boolean).join(' - ')}.${extension}`;
}
