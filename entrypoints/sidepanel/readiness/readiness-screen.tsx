import { Skeleton, Stack } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { useToday } from '@/components/data/use-clock';
import { usePreference } from '@/components/data/use-preference';
import { useStored } from '@/components/data/use-stored';
import { ListFreshness } from '@/components/documents/summary/list-freshness';
import { useSync } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { useCheck } from '@/components/readiness/use-check';
import { useOwner } from '@/components/session/use-owner';
import { snapshotItem } from '@/lib/documents/stored';
import { type ContractEntry, contractOf, endedContract } from '@/lib/readiness/contract';
import { extending } from '@/lib/readiness/plan-changes';
import { listInUseItem, planItem } from '@/lib/readiness/stored';
import { canPlanNext, nextContractOf, nextEntryOf } from '@/lib/readiness/succession';
import { ContractCard } from './contract-card';
import { NextContractLinks, OnBoardLinks } from './contract-links';
import { FindingList } from './finding-list';
import { SignOffQuestion } from './sign-off-question';

export function ReadinessScreen(): ReactNode {
  const owner = useOwner();
  const today = useToday();
  const sync = useSync();
  const snapshot = useStored(snapshotItem(owner));
  const inUse = useStored(listInUseItem);
  const [plan, changePlan] = usePreference(planItem(owner));
  const [query] = useSearchParams();
  const isNext = query.get('contract') === 'next' && plan !== undefined && canPlanNext(plan, today);
  const contract = useMemo(() => plan && (isNext ? nextContractOf : contractOf)(plan, today), [plan, isNext, today]);
  const check = useCheck(contract);

  if (!snapshot && sync.failure && !sync.running) return <LoadFailure failure={sync.failure} onRetry={sync.refresh} />;
  if (!plan || !snapshot || !inUse) return <Skeleton height={200} maw="56rem" />;
  const entry = isNext ? nextEntryOf(plan) : plan;
  const ended = endedContract(plan, today);
  const change = (changed: Partial<ContractEntry>): void =>
    changePlan(isNext ? { next: { ...entry, ...changed } } : changed);
  return (
    // What was typed or opened for one contract must not show in another.
    <Stack key={`${isNext}:${plan.lastClosed}`} gap={8} maw="56rem">
      <ContractCard entry={entry} follows={isNext ? plan : null} list={inUse.list} onChange={change} />
      {isNext ? <NextContractLinks plan={plan} /> : <OnBoardLinks plan={plan} />}
      {ended && (
        <SignOffQuestion plan={plan} contract={ended} onExtend={(signOff) => change(extending(ended, signOff))} />
      )}
      {check && <FindingList check={check} onChange={change} />}
      {contract && <ListFreshness />}
    </Stack>
  );
}
