import type { CalendarDate } from '../dates/calendar-date';
import { actionsFor } from '../documents/actions';
import type { Snapshot } from '../documents/document';
import { standingOf } from '../documents/standing';
import type { RenewalWindow } from '../settings/renewal-window';
import { isEarlyRenewal, type OutboxItem, targetOf } from './item';

/** The day that a renewal has to wait for, by the list as last seen. Null if nothing says that it has to. */
export function holdUntil(
  { work, state }: OutboxItem,
  snapshot: Snapshot | null,
  today: CalendarDate,
  window: RenewalWindow,
): CalendarDate | null {
  if (!isEarlyRenewal(work)) return null;
  if (!snapshot) return state.step === 'held' && state.until > today ? state.until : null;
  // A version that is no longer the latest is let go, so that the check before sending asks the user now.
  const row = snapshot.documents.find(({ latest }) => latest?.id === targetOf(work));
  return row ? actionsFor(standingOf(row, snapshot.fetchedOn, today), today, window).renewalOpensOn : null;
}
