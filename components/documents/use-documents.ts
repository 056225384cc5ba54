import { useMemo } from 'react';
import { type Standing, standingsOf } from '@/lib/documents/standing';
import { snapshotItem } from '@/lib/documents/stored';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

/** The stored documents as they stand today. Undefined until there is a snapshot. */
export function useDocuments(): Standing[] | undefined {
  const snapshot = useStored(snapshotItem(useOwner()));
  const today = useToday();
  return useMemo(() => (snapshot ? standingsOf(snapshot, today) : undefined), [snapshot, today]);
}
