import { useMemo } from 'react';
import type { Dossier } from '@/lib/dossier/dossier';
import { savedForms } from '@/lib/form/stored';
import { countImporting } from '@/lib/import/listed';
import { importEntries } from '@/lib/import/stored';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { pickListItems } from '@/lib/pick-lists/stored';
import type { Check } from '@/lib/readiness/check';
import type { TodoRow } from '@/lib/todo/row';
import { type TodoSources, todoList } from '@/lib/todo/todo-list';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';
import { useDocuments } from '../documents/use-documents';
import { useCheckOf } from '../readiness/use-check';
import { useContract } from '../readiness/use-contract';
import { useOwner } from '../session/use-owner';

/** Undefined until this computer's work has been read. That can be stuck before any list has arrived. */
export function useTodoSources(check: Check | null): TodoSources | undefined {
  return useSourcesOf(useDocuments(), check);
}

function useSourcesOf(documents: Dossier[] | undefined, check: Check | null): TodoSources | undefined {
  const owner = useOwner();
  const { shared } = owner;
  const items = useStored(outbox(owner));
  const forms = useStored(savedForms(owner));
  const imports = useStored(importEntries(owner));
  const deliveries = useStored(deliveredItem(owner));
  const catalogue = useStored(pickListItems.documentTypes(owner))?.complete?.items ?? null;
  const importing = countImporting(imports ?? {}, Object.keys(items ?? {}));
  return useMemo(() => {
    if (!items || !forms || !deliveries) return undefined;
    return { documents: documents ?? [], outbox: items, forms, importing, deliveries, check, catalogue, shared };
  }, [documents, items, forms, importing, deliveries, check, catalogue, shared]);
}

export function useTodo(): { rows: TodoRow[]; check: Check | null } | undefined {
  const today = useToday();
  const documents = useDocuments();
  const sources = useSourcesOf(documents, useCheckOf(documents, useContract()) ?? null);
  return useMemo(() => sources && { rows: todoList(sources, today), check: sources.check }, [sources, today]);
}

export function useTodoList(): TodoRow[] | undefined {
  return useTodo()?.rows;
}
