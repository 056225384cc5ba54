import { useStored } from '@/components/data/use-stored';
import { sessionItem } from '@/lib/session/stored';

/** The name of the person whose documents these are, with no stand-in if the server gave none. */
export function useHolder(): string | null {
  return useStored(sessionItem)?.identity?.user.name ?? null;
}
