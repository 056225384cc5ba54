/** The first is the employer's own rule: while the status is Less than 2 Weeks. */
export const RENEWAL_WINDOWS = [14, 30, 90, 180] as const;
export type RenewalWindow = (typeof RENEWAL_WINDOWS)[number];

/** The most days that can be left for renewal to be open. A window of 30 must allow submitting 30 days ahead. */
export function mostDaysLeft(window: RenewalWindow): number {
  return window === 14 ? 13 : window;
}
