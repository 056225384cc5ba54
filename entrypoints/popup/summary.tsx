import type { ReactNode } from 'react';
import { useOwner } from '@/components/data/use-owner';
import { useStored } from '@/components/data/use-stored';
import { useSync, useSyncOnOpen } from '@/components/data/use-sync';
import { ListFreshness } from '@/components/documents/list-freshness';
import { LoadFailure } from '@/components/documents/load-failure';
import { SummaryCards } from '@/components/documents/summary-cards';
import type { Card } from '@/lib/documents/document';
import { snapshotItem } from '@/lib/storage/document-items';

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
