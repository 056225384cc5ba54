import { type CalendarDate, daysBetween } from '../calendar';
import type { ApprovalStatus, Version } from '../database/schema';

type ExpiryStatus = 'Expired' | 'Less than 2 Weeks' | 'Less than 1 Month' | 'Active' | 'Permanent';
type Card = 'active' | 'less_one_month' | 'less_two_weeks' | 'expired';

export const VERIFICATION_STATUS: Record<ApprovalStatus, string> = {
  draft: 'Draft',
  requested: 'Waiting for verification',
  approved: 'Verified',
  rejected: 'Rejected',
};

const CARD: Record<ExpiryStatus, Card> = {
  Expired: 'expired',
  'Less than 2 Weeks': 'less_two_weeks',
  'Less than 1 Month': 'less_one_month',
  Active: 'active',
  Permanent: 'active',
};

/** A document is valid through its expiry day. */
export function expiryStatus(expiryDate: CalendarDate | null, today: CalendarDate): ExpiryStatus {
  if (expiryDate === null) return 'Permanent';
  const daysLeft = daysBetween(today, expiryDate);
  if (daysLeft < 0) return 'Expired';
  if (daysLeft < 14) return 'Less than 2 Weeks';
  if (daysLeft < 30) return 'Less than 1 Month';
  return 'Active';
}

export function countCards(latestVersions: Version[], today: CalendarDate): Record<Card, number> {
  const counts = { active: 0, less_one_month: 0, less_two_weeks: 0, expired: 0 };
  for (const version of latestVersions) {
    if (version.approval_status === 'approved') counts[CARD[expiryStatus(version.expired_date, today)]] += 1;
  }
  return counts;
}
