import type { CalendarDate } from '../dates/calendar-date';
import { expiryInForce, type Standing } from '../documents/standing';
import type { FormMode } from './submission';

export interface Renewal {
  /** The last day of the certificate that is being replaced. */
  inForceUntil: CalendarDate | null;
}

/** Null unless the form renews the document, which editing any draft but its first also does. */
export function renewalOf(mode: FormMode, document: Standing | undefined): Renewal | null {
  const hasEarlierVersion = Boolean(document?.inForce) || (document?.latest?.version ?? 1) > 1;
  const renews = mode === 'renew' || (mode === 'edit' && hasEarlierVersion);
  return renews ? { inForceUntil: document ? expiryInForce(document) : null } : null;
}
