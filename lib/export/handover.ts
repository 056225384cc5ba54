import type { CalendarDate } from '../dates/calendar-date';
import type { Enclosure } from './enclosure';
import type { FetchedFile } from './gather-files';

export type HandoverFormat = 'pdf' | 'pack';

/** What the pack and the PDF are made from. */
export interface Handover {
  enclosures: Enclosure[];
  /** By version id. An enclosure that has none here is named as missing. */
  files: ReadonlyMap<string, FetchedFile>;
  holder: string | null;
  today: CalendarDate;
}
