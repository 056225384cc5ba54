// A ship's particulars as CVs write them. Undefined is text that cannot be read.

export function isBlank(cell: string): boolean {
  return /^([\p{Pd}_.]*|n\/?a|nil|none)$/iu.test(cell);
}

export function isDitto(cell: string): boolean {
  return /^(-?\s?(["“”〃]|'')\s?-?|-do-|ditto|idem|s\.?d\.?a\.?)$/i.test(cell);
}

/** Nobody measures a ship to three decimals, so both "12.500" and "12,500" are thousands. */
function numberIn(text: string): number | undefined {
  const { whole, fraction = '0' } =
    /^(?<whole>\d+|[1-9]\d{0,2}(?<mark>[.,' ])\d{3}(?:\k<mark>\d{3})?)(?:[.,](?<fraction>\d\d?))?$/.exec(text)
      ?.groups ?? {};
  if (!whole) return undefined;
  const value = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  // 12.5 is what an English Excel makes of an Indonesian 12.500.
  return value === 0 || (!Number.isInteger(value) && value < 100) ? undefined : Math.round(value);
}

export function tonnageIn(text: string): number | undefined {
  return numberIn(text.replace(/^(gr?t)[ .:]*|\s*(gr?t|tons?|t)\.?$/gi, ''));
}

export function imoIn(text: string): string | undefined {
  const digits = text.replace(/^imo( no)?|[ .,:]/gi, '');
  return /^\d{7}$/.test(digits) ? digits : undefined;
}

const POWER_UNIT = /(?<![a-z])(?:[bs]?hp|kw|pk|ps)\b/gi;
const unitsIn = (text: string): string[] =>
  [...new Set(text.toUpperCase().match(POWER_UNIT))].map((unit) => unit.replace('KW', 'kW'));

/** It takes its heading's unit, if it has none and the heading has just one. "2 x 1200 HP" stays as written. */
export function powerIn(text: string, heading: string): string {
  const [unit, otherUnit] = unitsIn(text).length > 0 ? unitsIn(text) : unitsIn(heading);
  const amount = text.replace(POWER_UNIT, '').trim();
  if (otherUnit && unitsIn(text).length > 0) return text;
  if (!/^[\d\s.,x×]+$/i.test(amount)) return text;
  const shown = numberIn(amount)?.toLocaleString('en') ?? amount;
  return unit && !otherUnit ? `${shown} ${unit}` : shown;
}
