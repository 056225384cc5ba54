import { createContext, use } from 'react';
import type { Owner } from '@/lib/session/session';

export const OwnerContext = createContext<Owner | null>(null);

/** The person who is signed in. For use below a guard. */
export function useOwner(): Owner {
  const owner = use(OwnerContext);
  if (!owner) throw new Error('useOwner needs a signed-in person above it');
  return owner;
}
