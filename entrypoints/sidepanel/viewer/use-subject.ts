import { useStored } from '@/components/data/use-stored';
import { useOwner } from '@/components/session/use-owner';
import type { Dossier } from '@/lib/dossier/dossier';
import { type Paper, papersOf, unsentIdOf, unsentPapersOf } from '@/lib/dossier/version-to-view';
import { nameOf } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';

/** A listed document, or a new one that is still in the outbox. */
export interface Subject {
  id: string;
  name: string | null;
  document: Dossier | null;
  papers: Paper[];
}

/** Undefined until the outbox has been read, and null if nothing has this id. */
export function useSubject(id: string, documents: Dossier[]): Subject | null | undefined {
  const items = useStored(outbox(useOwner()));
  const document = documents.find((other) => other.id === id);
  if (!items) return undefined;
  if (document) return { id, name: document.name, document, papers: papersOf(document) };
  const item = readableEntries(items).find((other) => unsentIdOf(other.id) === id);
  return item ? { id, name: nameOf(item.work), document: null, papers: unsentPapersOf(item) } : null;
}
