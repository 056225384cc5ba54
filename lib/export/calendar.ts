import ical, { ICalAlarmType, type ICalEventData, ICalEventTransparency } from 'ical-generator';
import { plusDays } from '../dates/calendar-date';
import { DAY, HOUR, SECOND } from '../dates/durations';
import { formatDate } from '../dates/format-date';
import type { Standing } from '../documents/standing';
import { expiryInForce } from '../documents/standing';
import type { Texts } from '../texts/catalogue';
import { oneLine } from './one-line';

const ALARM_DAYS = [90, 30, 7];
/** An all-day event starts at midnight, which is no time for an alarm. */
const ALARM_TIME = 9 * HOUR;

/** Null when no document has an expiry date, since a calendar must hold at least one event. */
export function calendarFile(documents: Standing[], person: string, now: number, t: Texts): File | null {
  const events = documents.flatMap((document) => expiryEvent(document, person, now, t) ?? []);
  if (events.length === 0) return null;
  const { fileName } = t.exporting.calendar;
  const calendar = ical({
    name: fileName,
    prodId: { company: 'CDSS', product: 'Crew Document Self Service', language: t.language },
    events,
  });
  return new File([`${calendar.toString()}\r\n`], `${fileName}.ics`, { type: 'text/calendar' });
}

function expiryEvent(document: Standing, person: string, now: number, t: Texts): ICalEventData | null {
  const expiry = expiryInForce(document);
  if (!expiry) return null;
  const words = t.exporting.calendar;
  return {
    // The master record outlives its versions, so a renewal moves the event instead of adding one.
    id: `${encodeURIComponent(document.id)}.${person}@crew-document-self-service`,
    sequence: document.inForce?.version ?? 0,
    stamp: new Date(now),
    allDay: true,
    start: expiry,
    end: plusDays(expiry, 1),
    transparency: ICalEventTransparency.TRANSPARENT,
    summary: words.summary(oneLine(document.name ?? t.documents.missing.name)),
    description: words.description(formatDate(expiry, t)),
    alarms: ALARM_DAYS.map((days) => ({ type: ICalAlarmType.display, trigger: (days * DAY - ALARM_TIME) / SECOND })),
  };
}
