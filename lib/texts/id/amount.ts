/** Indonesian nouns have no plural after a number. */
export function amount(count: number, unit: string): string {
  return `${count.toLocaleString('id')} ${unit}`;
}
