import { useMemo } from 'react';
import { voyages } from '@/lib/sea-service/stored';
import { latestVoyageFirst, type Voyage } from '@/lib/sea-service/voyage';
import { readableEntries } from '@/lib/session/personal-item';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

/** The newest first. Undefined until they have been read. */
export function useVoyages(): Voyage[] | undefined {
  const entries = useStored(voyages(useOwner()));
  return useMemo(() => entries && readableEntries(entries).sort(latestVoyageFirst), [entries]);
}
