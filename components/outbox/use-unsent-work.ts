import type { SavedForm } from '@/lib/form/saved-form';
import { savedForms } from '@/lib/form/stored';
import { hasArrived, type OutboxItem } from '@/lib/outbox/item';
import { oldestFirst } from '@/lib/outbox/schedule';
import { outbox } from '@/lib/outbox/stored';
import { damagedIds, readableEntries } from '@/lib/session/personal-item';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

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
