import { isFormPath } from './routes';

interface Place {
  pathname: string;
}

/** The viewer is one screen, whichever document it shows. */
const screenOf = ({ pathname }: Place): string | undefined => /^\/document\/[^/]+/.exec(pathname)?.[0];

/** The screens that lead to `here`, from the last one that the menu offers. Back never returns to a form. */
export function trailTo<T extends Place>(here: T, trail: T[]): T[] {
  if (!screenOf(here)) return [here];
  if (isFormPath(here.pathname)) return trail;
  const before = trail.findIndex((place) => screenOf(place) === screenOf(here));
  return [...(before < 0 ? trail : trail.slice(0, before)), here];
}

export function cameFrom<T extends Place>(here: Place, trail: T[]): T | undefined {
  return trail.findLast((place) => screenOf(place) !== screenOf(here));
}
