import { useMemo } from 'react';
import { type Standing, standingsOf } from '@/lib/documents/standing';
import { snapshotItem } from '@/lib/storage/document-items';
import { useToday } from './use-clock';
import { useOwner } from './use-owner';
import { useStored } from './use-stored';

/** The stored documents as they stand today. Undefined until there is a snapshot. */
export function useDocuments(): Standing[] | undefined {
  const snapshot = useStored(snapshotItem(useOwner()));
  const today = useToday();
  return useMemo(() => (snapshot ? standingsOf(snapshot, today) : undefined), [snapshot, today]);
}
