import { type CalendarDate, plusDays } from '../dates/calendar-date';
import { mostDaysLeft, type RenewalWindow } from '../settings/renewal-window';
import { expiryOf } from './document';
import type { Standing } from './standing';

/** The employer advises submitting a renewal this long before expiry. */
export const RENEWAL_NOTICE_DAYS = 30;

export interface Actions {
  /** A draft can be edited, or submitted for review. */
  edit: boolean;
  renew: boolean;
  createAgain: boolean;
  /** Set while a verified document is too far from its expiry to be renewed. */
  renewalOpensOn: CalendarDate | null;
}

export function actionsFor(document: Standing, today: CalendarDate, window: RenewalWindow = 14): Actions {
  const { latest, validity } = document;
  const renew = canRenew(document, window);
  const expiry = latest?.verification === 'verified' ? expiryOf(latest) : null;
  const opensOn = expiry && !renew ? plusDays(expiry, -mostDaysLeft(window)) : null;
  return {
    edit: latest?.verification === 'draft',
    renew,
    createAgain: latest?.verification === 'rejected' && validity === 'unverified',
    // The server's day can lag ours, and then its status stands until tomorrow.
    renewalOpensOn: opensOn && opensOn <= today ? plusDays(today, 1) : opensOn,
  };
}

function canRenew({ latest, earlier, validity, daysToLatestExpiry }: Standing, window: RenewalWindow): boolean {
  const inWindow = daysToLatestExpiry !== null && daysToLatestExpiry <= mostDaysLeft(window);
  // Under the employer's own rule it is the status that counts, which on the day of a fetch is the server's.
  const inWidenedWindow = window !== 14 && inWindow;
  if (latest?.verification === 'verified') return validity === 'expired' || validity === 'twoWeeks' || inWidenedWindow;
  if (latest?.verification !== 'rejected' || validity === 'replaced') return false;
  // A rejected renewal carries the new, distant date while the real certificate runs out.
  if (earlier !== 'none') return true;
  if (latest.expiryStatus === 'expired' || latest.expiryStatus === 'twoWeeks') return true;
  return inWindow;
}
