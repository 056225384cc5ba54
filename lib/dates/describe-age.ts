import type { CoreTexts } from '../texts/core';
import { DAY, HOUR, MINUTE } from './durations';

export function describeAge(moment: number, now: number, t: CoreTexts): string {
  const age = now - moment;
  if (age >= DAY) return t.app.age.days(Math.floor(age / DAY));
  if (age >= HOUR) return t.app.age.hours(Math.floor(age / HOUR));
  return age >= MINUTE ? t.app.age.minutes(Math.floor(age / MINUTE)) : t.app.age.justNow;
}
