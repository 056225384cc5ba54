import { createHmac, timingSafeEqual } from 'node:crypto';
import { addMinutes, getUnixTime } from 'date-fns';

const LIFETIME_MINUTES = 5;

// The host is left unsigned, so that a link works through a proxy.
function signedQuery(key: Buffer, path: string, expires: number): string {
  const signature = createHmac('sha256', key).update(`${path}?expires=${expires}`).digest('hex');
  return `?expires=${expires}&signature=${signature}`;
}

export function signFileUrl(key: Buffer, origin: string, versionId: number, now: Date): string {
  const path = `/files/${versionId}`;
  return origin + path + signedQuery(key, path, getUnixTime(addMinutes(now, LIFETIME_MINUTES)));
}

export function isValidFileUrl(key: Buffer, url: URL, now: Date): boolean {
  const expires = Number(url.searchParams.get('expires'));
  const expected = Buffer.from(signedQuery(key, url.pathname, expires));
  const given = Buffer.from(url.search);
  return getUnixTime(now) < expires && given.length === expected.length && timingSafeEqual(given, expected);
}
