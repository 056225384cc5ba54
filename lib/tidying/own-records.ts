import { personalDetailsItem } from '../cv/stored';
import { planItem } from '../readiness/stored';
import { voyages } from '../sea-service/stored';

/** Whether the item under this key is something that the user typed and the server cannot store, whoever's it is. */
export function isOwnRecord(key: string): boolean {
  return [voyages, personalDetailsItem, planItem].some((kind) => kind.hasKey(key));
}
