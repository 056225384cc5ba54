import { Skeleton, Stack } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { useToday } from '@/components/data/use-clock';
import { usePreference } from '@/components/data/use-preference';
import { useStored } from '@/components/data/use-stored';
import { ListFreshness } from '@/components/documents/summary/list-freshness';
import { useSync } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { useCheck } from '@/components/readiness/use-check';
import { useOwner } from '@/components/session/use-owner';
import { snapshotItem } from '@/lib/documents/stored';
import { contractOf } from '@/lib/readiness/contract';
import { listInUseItem, planItem } from '@/lib/readiness/stored';
import { ContractCard } from './contract-card';
import { FindingList } from './finding-list';

export function ReadinessScreen(): ReactNode {
  const owner = useOwner();
  const today = useToday();
  const sync = useSync();
  const snapshot = useStored(snapshotItem(owner));
  const inUse = useStored(listInUseItem);
  const [plan, changePlan] = usePreference(planItem(owner));
  const contract = useMemo(() => (plan ? contractOf(plan, today) : null), [plan, today]);
  const check = useCheck(contract);

  if (!snapshot && sync.failure && !sync.running) return <LoadFailure failure={sync.failure} onRetry={sync.refresh} />;
  if (!plan || !snapshot || !inUse) return <Skeleton height={200} maw="56rem" />;
  return (
    <Stack gap={8} maw="56rem">
      <ContractCard plan={plan} contract={contract} list={inUse.list} onChange={changePlan} />
      {check && <FindingList check={check} onChange={changePlan} />}
      {contract && <ListFreshness />}
    </Stack>
  );
}
