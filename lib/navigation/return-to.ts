// Where a sign-in leads.
import * as z from 'zod/mini';
import type { Holder } from '../storage/places';
import { ROUTES } from './routes';

/** It travels in the router's state, which the browser saves to disk. */
export const returnToSchema = z.object({
  route: z.string(),
  /** Who was there. Null for a link that was opened with nobody signed in, which holds for anyone. */
  person: z.nullable(z.string()),
});
export type ReturnTo = z.infer<typeof returnToSchema>;

export const TO_DASHBOARD: ReturnTo = { route: ROUTES.home, person: null };

/** A page that needs a session, and has none. */
export interface Interruption {
  route: string;
  /** Whose session this page was showing, if it has shown one. */
  holder: Holder | null;
  /** The last session ended without the user asking. */
  wasCutShort: boolean;
  isSharedComputer: boolean;
  /** The route is that of a form which has gone into the outbox. */
  isFormSent: boolean;
}

export function returnToAfter({ route, holder, wasCutShort, isSharedComputer, isFormSent }: Interruption): ReturnTo {
  if (isSharedComputer || holder?.shared || isFormSent) return TO_DASHBOARD;
  if (holder) return wasCutShort ? { route, person: holder.person } : TO_DASHBOARD;
  // It may be a tab that the browser has restored, and nothing says whose it was.
  return wasCutShort ? TO_DASHBOARD : { route, person: null };
}

export function routeFor({ person }: Holder, returnTo: ReturnTo): string {
  return returnTo.person === null || returnTo.person === person ? returnTo.route : ROUTES.home;
}
