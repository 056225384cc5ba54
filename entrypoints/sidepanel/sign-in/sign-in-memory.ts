import { useLocation, useOutletContext } from 'react-router';
import * as z from 'zod/mini';
import { ROUTES } from '@/lib/navigation/routes';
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

const stateSchema = z.object({ returnTo: z.string() });

/** The location first asked for. */
export function useReturnTo(): string {
  return stateSchema.safeParse(useLocation().state).data?.returnTo ?? ROUTES.home;
}
