import { type Actions, actionsFor } from '@/lib/documents/actions';
import type { Standing } from '@/lib/documents/standing';
import { renewalWindowItem } from '@/lib/settings/stored';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';

/** What can be done with a document today, under the renewal window that the admin has set. */
export function useActions(): (document: Standing) => Actions {
  const today = useToday();
  const window = useStored(renewalWindowItem);
  return (document) => actionsFor(document, today, window);
}
