import type { CalendarDate } from '../dates/calendar-date';
import { shortStem } from '../files/file-name';
import type { Texts } from '../texts/catalogue';

const MAX_NAME_LENGTH = 64;

/** What a document's file is called. Only the name is shortened, so the version and date after it are never cut. */
export function fileStemOf(name: string | null, version: number | null, expiry: CalendarDate | null, t: Texts): string {
  return t.documents.fileName(name && shortStem(name, MAX_NAME_LENGTH), version, expiry);
}
