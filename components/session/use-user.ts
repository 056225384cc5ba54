import type { User } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';

/** The signed-in user's details, with a stand-in for each that the server left out. */
export function useUser(): Record<keyof User, string> | undefined {
  const words = useTexts().app.account;
  const user = useStored(sessionItem)?.identity?.user;
  return (
    user && { name: user.name ?? words.noName, email: user.email ?? words.noEmail, phone: user.phone ?? words.noPhone }
  );
}
