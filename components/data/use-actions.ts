import { type Actions, actionsFor } from '@/lib/documents/actions';
import type { Standing } from '@/lib/documents/standing';
import { renewalWindowItem } from '@/lib/storage/setting-items';
import { useToday } from './use-clock';
import { useStored } from './use-stored';

/** What can be done with a document today, under the renewal window that the admin has set. */
export function useActions(): (document: Standing) => Actions {
  const today = useToday();
  const window = useStored(renewalWindowItem);
  return (document) => actionsFor(document, today, window);
}
