import type { ReactNode } from 'react';
import { useStored } from '@/components/data/use-stored';
import { ListFreshness } from '@/components/documents/list-freshness';
import { SummaryCards } from '@/components/documents/summary-cards';
import { useSync, useSyncOnOpen } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { useOwner } from '@/components/session/use-owner';
import type { Card } from '@/lib/documents/document';
import { snapshotItem } from '@/lib/documents/stored';

export function Summary({ onSelect }: { onSelect(card: Card): void }): ReactNode {
  useSyncOnOpen('openPopup');
  const snapshot = useStored(snapshotItem(useOwner()));
  const sync = useSync();
  if (!snapshot && sync.failure && !sync.running) return <LoadFailure failure={sync.failure} onRetry={sync.refresh} />;
  return (
    <>
      <SummaryCards onSelect={onSelect} />
      <ListFreshness />
    </>
  );
}
