/** The browser's storage does not keep the order of an object's keys. */
function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function isEqual(a: unknown, b: unknown): boolean {
  return sortedJson(a) === sortedJson(b);
}

export async function fingerprintOfValue(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(sortedJson(value)));
  return btoa(String.fromCharCode(...new Uint8Array(digest, 0, 9)));
}
