import { useLocation, useOutletContext } from 'react-router';
import { type ReturnTo, returnToSchema, TO_DASHBOARD } from '@/lib/navigation/return-to';
import type { CrewId } from '@/lib/session/session';

export interface Identification {
  crewId: CrewId;
  nik: string;
}

/** Holds the NIK for Resend, and never shows it again. Router state would not do: the browser saves that to disk. */
export interface SignInMemory {
  identification: Identification | null;
  remember(identification: Identification): void;
}

export function useSignInMemory(): SignInMemory {
  return useOutletContext<SignInMemory>();
}

export function useReturnTo(): ReturnTo {
  return returnToSchema.safeParse(useLocation().state).data ?? TO_DASHBOARD;
}
