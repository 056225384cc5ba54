import { useEffect, useRef } from 'react';
import { type Location, useLocation, useNavigate } from 'react-router';
import * as z from 'zod/mini';
import { isDashboardPath } from '@/lib/navigation/routes';
import { cameFrom, trailTo } from '@/lib/navigation/trail';

const stateSchema = z.object({ visit: z.string() });

/** A screen keeps its search and its scroll position for one visit, which Back carries on. */
export function visitOf({ state, key }: Location): string {
  return stateSchema.safeParse(state).data?.visit ?? key;
}

/** Returns to the screen that the user came from. The browser's history would not do: it outlives the session. */
export function useGoBack(): (fallback: string) => void {
  const navigate = useNavigate();
  const here = useLocation();
  const trail = useRef<Location[]>([]);
  useEffect(() => {
    trail.current = trailTo(here, trail.current);
  }, [here]);
  return (fallback) => {
    const from = cameFrom(here, trail.current);
    if (!from) return void navigate(fallback);
    // The dashboard has two addresses, and each screen has its own way back to it.
    const path = isDashboardPath(from.pathname) && isDashboardPath(fallback) ? fallback : from.pathname;
    void navigate(path + from.search, { state: { ...from.state, visit: visitOf(from) } });
  };
}
