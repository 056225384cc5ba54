import type { CalendarDate } from '../dates/calendar-date';
import { parseDate } from '../input/date';
import type { Typed } from '../input/typed';
import { describeWrittenRank } from '../sea-service/describe-service';
import { latestVoyageFirst, type Voyage } from '../sea-service/voyage';
import type { User } from '../session/session';
import { en, type Texts } from '../texts/catalogue';
import type { PersonalDetails } from './details';

export type DateField = 'availableFrom' | 'birthDate';

export function readPersonalDate(field: DateField, typed: string, today: CalendarDate, t: Texts): Typed<CalendarDate> {
  return parseDate(typed, field === 'birthDate' ? 'past' : 'nearest', today, t);
}

/** What is known already stands in for a field until the user types in it. */
export function withKnownDetails(
  typed: PersonalDetails,
  { name, phone, email }: User,
  plannedRank: string | null,
  voyages: Voyage[],
): PersonalDetails {
  const rank = plannedRank ?? voyages.toSorted(latestVoyageFirst)[0]?.rank ?? '';
  return { name: name ?? '', phone: phone ?? '', email: email ?? '', rank: describeWrittenRank(rank, en), ...typed };
}
