import { useMemo } from 'react';
import { type ContractLine, contractLine, linesOf, needsLine, type SummaryLine } from '@/lib/glance/lines';
import { outbox } from '@/lib/outbox/stored';
import { listInUseItem, planItem } from '@/lib/readiness/stored';
import { useToday } from '../data/use-clock';
import { useCoreTexts } from '../data/use-core-texts';
import { useStored } from '../data/use-stored';
import { useDocuments } from '../documents/use-documents';
import { useCheck } from '../readiness/use-check';
import { useContract } from '../readiness/use-contract';
import { useOwner } from '../session/use-owner';

export function useLines(): SummaryLine[] {
  const t = useCoreTexts();
  const today = useToday();
  const owner = useOwner();
  const { shared } = owner;
  const documents = useDocuments();
  const items = useStored(outbox(owner));
  const plan = useStored(planItem(owner));
  const list = useStored(listInUseItem)?.list;
  return useMemo(() => {
    if (!items || !plan || !list) return [];
    if (documents) return linesOf({ documents, outbox: items, plan, list, shared }, today, t);
    // Work can be stuck before any list has arrived.
    return [needsLine({ documents: [], outbox: items }, t) ?? []].flat();
  }, [documents, items, plan, list, shared, today, t]);
}

export function useContractLine(): ContractLine | null {
  return contractLine(useCheck(useContract()) ?? null, useToday(), useCoreTexts());
}
