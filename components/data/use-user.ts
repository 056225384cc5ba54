import type { User } from '@/lib/session';
import { sessionItem } from '@/lib/storage/device-items';
import { useTexts } from '../use-texts';
import { useStored } from './use-stored';

/** The signed-in user's details, with a stand-in for each that the server left out. */
export function useUser(): Record<keyof User, string> | undefined {
  const words = useTexts().app.account;
  const user = useStored(sessionItem)?.identity?.user;
  return (
    user && { name: user.name ?? words.noName, email: user.email ?? words.noEmail, phone: user.phone ?? words.noPhone }
  );
}
