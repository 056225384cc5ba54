import type { SavedForm } from '@/lib/form/saved-form';
import { hasArrived, type OutboxItem } from '@/lib/outbox/item';
import { oldestFirst } from '@/lib/outbox/schedule';
import { damagedIds, readableEntries } from '@/lib/storage/personal-item';
import { outbox, savedForms } from '@/lib/storage/work-items';
import { useOwner } from '../data/use-owner';
import { useStored } from '../data/use-stored';

export interface UnsentWork {
  items: OutboxItem[];
  forms: SavedForm[];
  damaged: string[];
  /** How many things a log out would lose. */
  atRisk: number;
}

export function useUnsentWork(): UnsentWork {
  const owner = useOwner();
  const storedItems = useStored(outbox(owner)) ?? {};
  const storedForms = useStored(savedForms(owner)) ?? {};
  const items = oldestFirst(readableEntries(storedItems));
  const forms = readableEntries(storedForms).filter(({ id }) => !storedItems[id]);
  return {
    items,
    forms,
    damaged: [...new Set([...damagedIds(storedItems), ...damagedIds(storedForms)])],
    atRisk: items.filter((item) => !hasArrived(item)).length + forms.length,
  };
}
