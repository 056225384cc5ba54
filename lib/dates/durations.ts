export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A moment in the future also counts as old: ship's clocks get put back. */
export function isOlderThan(moment: number, age: number, now: number): boolean {
  return now - moment > age || moment > now;
}
