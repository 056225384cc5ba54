import type { CalendarDate } from '../dates/calendar-date';
import type { Standing } from '../documents/standing';

/** The last day of the version in force. A permanent document has none, even if its record carries a stray date. */
export function expiryInForce({ inForce, validity }: Standing): CalendarDate | null {
  return validity === 'permanent' ? null : (inForce?.expiryDate ?? null);
}
