import { Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useToday } from '@/components/data/use-clock';
import { usePreference } from '@/components/data/use-preference';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { ListFreshness } from '@/components/documents/list-freshness';
import { useDocuments } from '@/components/documents/use-documents';
import { useSync } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { useOwner } from '@/components/session/use-owner';
import { Sheet } from '@/components/ui/sheet';
import { snapshotItem } from '@/lib/documents/stored';
import { contractOf } from '@/lib/readiness/contract';
import { planItem } from '@/lib/readiness/stored';
import { ContractFields } from './contract-fields';
import { Findings } from './findings';

export function ReadinessScreen(): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const today = useToday();
  const sync = useSync();
  const snapshot = useStored(snapshotItem(owner));
  const documents = useDocuments();
  const [plan, changePlan] = usePreference(planItem(owner));

  if (!snapshot && sync.failure && !sync.running) return <LoadFailure failure={sync.failure} onRetry={sync.refresh} />;
  if (!plan || !snapshot || !documents) return <Skeleton height={200} maw="56rem" />;
  const contract = contractOf(plan, today);
  return (
    <Stack gap={10} maw="56rem">
      <Sheet>
        <Text size="xs" c="dimmed" mb="xs">
          {t.readiness.intro}
        </Text>
        <ContractFields plan={plan} onChange={changePlan} />
      </Sheet>
      {contract && <Findings documents={documents} contract={contract} onChange={changePlan} />}
      {contract && <ListFreshness />}
    </Stack>
  );
}
