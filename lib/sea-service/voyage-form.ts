// From what is typed in the voyage form to a voyage, and back.
import type { CalendarDate } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import { parseDate } from '../input/date';
import { oneLine } from '../input/one-line';
import type { Typed } from '../input/typed';
import { visibleText } from '../input/visible';
import type { Texts } from '../texts/catalogue';
import { SEA_SERVICE_TEXTS } from '../texts/sea-service';
import { serviceOf } from './counting';
import { describeService, describeShipType, describeWrittenRank } from './describe-service';
import { overlapOf } from './overlaps';
import { rankIn } from './ranks';
import { shipTypeNamed } from './ship-types';
import { hasValidImo, latestVoyageFirst, shipKey, type Voyage } from './voyage';

export type VoyageField = Exclude<keyof Voyage, 'id'>;
export type VoyageValues = Record<VoyageField, string>;
export type FieldMessages = Partial<Record<VoyageField, string>>;

const SHIP_DETAILS = ['shipType', 'flag', 'imo', 'grossTonnage', 'enginePower', 'company'] as const;

/** A contract runs 11 months at most, so one this long is usually a slip in a year. */
const LONG_MONTHS = 18;

export function valuesOf(voyage: Partial<Voyage>, t: Texts): VoyageValues {
  return {
    ship: voyage.ship ?? '',
    rank: describeWrittenRank(voyage.rank ?? '', t),
    signOn: voyage.signOn ? formatDate(voyage.signOn, t) : '',
    signOff: voyage.signOff ? formatDate(voyage.signOff, t) : '',
    shipType: voyage.shipType ? describeShipType(voyage.shipType, t) : '',
    flag: voyage.flag ?? '',
    imo: voyage.imo ?? '',
    grossTonnage: voyage.grossTonnage?.toLocaleString(t.language, { maximumFractionDigits: 2 }) ?? '',
    enginePower: voyage.enginePower ?? '',
    company: voyage.company ?? '',
  };
}

/** Those of the latest voyage on that ship that has any. Voyages are not mixed, since two ships can share a name. */
export function knownDetails(ship: string, voyages: Voyage[]): Partial<Voyage> | null {
  const key = shipKey(ship);
  const [latest] = voyages
    .filter((voyage) => SHIP_DETAILS.some((field) => voyage[field] !== null) && shipKey(voyage.ship) === key)
    .sort(latestVoyageFirst);
  return latest ? Object.fromEntries(SHIP_DETAILS.map((field) => [field, latest[field]])) : null;
}

export interface VoyageReading {
  /** Null while there is a problem. */
  voyage: Voyage | null;
  signOn: CalendarDate | undefined;
  signOff: CalendarDate | undefined;
  problems: FieldMessages;
  /** Pointed out, and never refused. */
  warnings: FieldMessages;
}

interface Context {
  id: string;
  voyages: Voyage[];
  today: CalendarDate;
  t: Texts;
}

export function readVoyage(values: VoyageValues, context: Context): VoyageReading {
  const { id, today, t } = context;
  const words = SEA_SERVICE_TEXTS[t.language];
  const text = (field: VoyageField): string | null => visibleText(oneLine(values[field])) || null;
  const date = (field: 'signOn' | 'signOff'): Typed<CalendarDate> =>
    text(field) ? parseDate(values[field], 'nearest', today, t) : { problem: words.required[field] };

  const [ship, rank, shipType, enginePower] = [text('ship'), text('rank'), text('shipType'), text('enginePower')];
  const { value: signOn, problem: signOnProblem } = date('signOn');
  const { value: signOff, problem: signOffProblem } = date('signOff');
  const isInOrder = signOn !== undefined && signOff !== undefined && signOn <= signOff;
  const imo = text('imo')?.replace(/^imo\D*|\s/gi, '') || null;
  const tonnage = text('grossTonnage');
  const grossTonnage = tonnage === null ? null : tonnageIn(tonnage);
  const problems: FieldMessages = {
    ship: ship ? undefined : words.required.ship,
    rank: rank ? undefined : words.required.rank,
    signOn: signOnProblem,
    signOff: signOffProblem ?? (signOn && !isInOrder ? words.signOffTooEarly : undefined),
    grossTonnage: tonnage !== null && grossTonnage === null ? words.notTonnage : undefined,
  };
  const warnings: FieldMessages = {
    signOff: isInOrder ? datesWarning(signOn, signOff, context) : undefined,
    imo: hasValidImo({ imo }) ? undefined : words[imo?.length === 7 ? 'wrongImo' : 'imoLength'],
    enginePower: enginePower && !/\p{L}/u.test(enginePower) ? words.noPowerUnit : undefined,
  };
  const reading = { signOn, signOff, problems, warnings };
  if (!ship || !rank || !isInOrder || problems.grossTonnage) return { ...reading, voyage: null };
  const details = { flag: text('flag'), imo, grossTonnage, enginePower, company: text('company') };
  const job = { rank: rankIn(rank) ?? rank, shipType: shipType && (shipTypeNamed(shipType) ?? shipType) };
  return { ...reading, voyage: { id, ship, signOn, signOff, ...job, ...details } };
}

function datesWarning(signOn: CalendarDate, signOff: CalendarDate, { id, voyages, today, t }: Context): string {
  const words = SEA_SERVICE_TEXTS[t.language];
  const overlap = overlapOf({ id, signOn, signOff }, voyages);
  const length = serviceOf([{ signOn, signOff }]);
  return [
    overlap && `${words.overlap(overlap.ship, words.days(overlap.days))}. ${words.countedOnce}`,
    length.months >= LONG_MONTHS && words.veryLong(describeService(length, t)),
    signOff > today && words.futureDays,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Indonesian writes 29.990 and English 29,990, so three digits after either mark are thousands. */
function tonnageIn(text: string): number | null {
  const [, whole, fraction = '0'] =
    /^(?:gr?t ?)?(\d{1,3}[., ]\d{3}|\d{1,6})(?:[.,](\d{1,2}))? ?(?:gr?t|t)?$/i.exec(text) ?? [];
  return (whole && Number(`${whole.replace(/\D/, '')}.${fraction}`)) || null;
}
