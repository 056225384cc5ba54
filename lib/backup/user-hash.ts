import type { Owner } from '../session/session';
import { sessionItem } from '../session/stored';
import { fingerprintOfValue } from './fingerprint';

/** Knows a person at another endpoint, where their crew id may be somebody else's. */
export async function readUserHash({ person }: Owner): Promise<string | undefined> {
  const identity = (await sessionItem.read())?.identity;
  if (identity?.person !== person) return undefined;
  const { name, email } = identity.user;
  return name && email ? fingerprintOfValue([name, email].map((text) => text.trim().toLowerCase())) : undefined;
}
