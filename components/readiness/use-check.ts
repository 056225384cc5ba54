import { useMemo } from 'react';
import type { Dossier } from '@/lib/dossier/dossier';
import { outbox } from '@/lib/outbox/stored';
import { type Check, checkOf } from '@/lib/readiness/check';
import type { Contract } from '@/lib/readiness/contract';
import { listInUseItem } from '@/lib/readiness/stored';
import { readableEntries } from '@/lib/session/personal-item';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';
import { useDocuments } from '../documents/use-documents';
import { useOwner } from '../session/use-owner';

/** Undefined without a contract, and until everything has been read. */
export function useCheck(contract: Contract | null | undefined): Check | undefined {
  return useCheckOf(useDocuments(), contract);
}

/** For a caller that has the documents already, since a long list takes a while to work out. */
export function useCheckOf(documents: Dossier[] | undefined, contract: Contract | null | undefined): Check | undefined {
  const today = useToday();
  const items = useStored(outbox(useOwner()));
  const list = useStored(listInUseItem)?.list;
  return useMemo(() => {
    if (!contract || !documents || !items || !list) return undefined;
    return checkOf({ documents, items: readableEntries(items) }, contract, list, today);
  }, [contract, documents, items, list, today]);
}
