// What CVs write in a cell, other than dates.

export function isBlank(cell: string): boolean {
  return /^([\p{Pd}_.]*|n\/?a|nil|none)$/iu.test(cell);
}

export function isDitto(cell: string): boolean {
  return /^(-?\s?(["“”〃]|'')\s?-?|-do-|ditto|idem|s\.?d\.?a\.?)$/i.test(cell);
}

const POWER_UNIT = /(?<![a-z])(?:[bs]?hp|kw|pk|ps)\b/gi;
const unitsIn = (text: string): string[] =>
  [...new Set(text.toUpperCase().match(POWER_UNIT))].map((unit) => unit.replace('KW', 'kW'));

/** It takes its heading's unit, if it has none and the heading has just one. "2 x 1200 HP" stays as written. */
export function powerIn(text: string, heading: string): string {
  const [unit, otherUnit] = unitsIn(text).length > 0 ? unitsIn(text) : unitsIn(heading);
  const amount = text
    .replace(POWER_UNIT, '')
    .trim()
    .replace(/[.,]00?$/, '');
  if (otherUnit && unitsIn(text).length > 0) return text;
  if (!/^[\d\s.,x×]+$/i.test(amount)) return text;
  // An agent would read the Indonesian 7.200 as a fraction.
  const shown = /^\d{1,3}[., ]?\d{3}$/.test(amount) ? Number(amount.replace(/\D/, '')).toLocaleString('en') : amount;
  return unit && !otherUnit ? `${shown} ${unit}` : shown;
}
