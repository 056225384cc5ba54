import { savedForms } from '@/lib/form/stored';
import { countImporting } from '@/lib/import/listed';
import { importEntries } from '@/lib/import/stored';
import { hasArrived } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

/** How many things a log out would lose. */
export function useWorkAtRisk(): number {
  const owner = useOwner();
  const items = useStored(outbox(owner)) ?? {};
  const forms = readableEntries(useStored(savedForms(owner)) ?? {}).filter(({ id }) => !items[id]);
  const importing = countImporting(useStored(importEntries(owner)) ?? {}, Object.keys(items));
  return readableEntries(items).filter((item) => !hasArrived(item)).length + forms.length + importing;
}
