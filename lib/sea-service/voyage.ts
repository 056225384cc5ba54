import * as z from 'zod/mini';
import { calendarDateSchema } from '../dates/calendar-date';
import { plainWords } from '../pick-lists/kinds';

export const MOST_VOYAGES = 500;

const optionalText = z.catch(z.nullable(z.string()), null);

export const voyageSchema = z
  .object({
    id: z.string(),
    ship: z.string(),
    /** One of `RANKS`, or any text, since an old CV says "2/O" or "Pumpman". */
    rank: z.string(),
    signOn: calendarDateSchema,
    signOff: calendarDateSchema,
    /** One of `SHIP_TYPES`, or any text. */
    shipType: optionalText,
    flag: optionalText,
    /** The digits alone. */
    imo: optionalText,
    grossTonnage: z.catch(z.nullable(z.number().check(z.positive())), null),
    /** With its unit, as in "9,480 kW" or "12900 BHP". */
    enginePower: optionalText,
    company: optionalText,
  })
  .check(z.refine(({ signOn, signOff }) => signOn <= signOff));
export type Voyage = z.infer<typeof voyageSchema>;

/** So that "MV. Sinar Bali" and "SINAR BALI" are one ship. */
export function shipKey(ship: string): string {
  return plainWords(ship)
    .replace(/^(m ?[vts]|k ?m|kmp|tb|ss|lpg ?c|lng ?c) (?=.)/, '')
    .replaceAll(' ', '');
}

type Stay = Pick<Voyage, 'ship' | 'signOn' | 'signOff'>;

/** The rank is not compared, because it has too many spellings. */
export function isSameVoyage(a: Stay, b: Stay): boolean {
  return a.signOn === b.signOn && a.signOff === b.signOff && shipKey(a.ship) === shipKey(b.ship);
}

/** The seventh digit is the last of the sum of the first six, weighted from 7 down to 2. True with no number. */
export function hasValidImo({ imo }: Pick<Voyage, 'imo'>): boolean {
  if (imo === null) return true;
  const sum = [...imo.slice(0, 6)].reduce((total, digit, index) => total + Number(digit) * (7 - index), 0);
  return /^\d{7}$/.test(imo) && sum % 10 === Number(imo[6]);
}

export function latestVoyageFirst(a: Voyage, b: Voyage): number {
  return b.signOn.localeCompare(a.signOn) || b.signOff.localeCompare(a.signOff) || a.id.localeCompare(b.id);
}
