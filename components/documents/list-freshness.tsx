import type { ReactNode } from 'react';
import { snapshotItem } from '@/lib/storage/document-items';
import { useOwner } from '../data/use-owner';
import { useStored } from '../data/use-stored';
import { useSync } from '../data/use-sync';
import { Freshness } from './freshness';

/** Follows the sync by itself, so that its start and end render this line and no more. */
export function ListFreshness(): ReactNode {
  const snapshot = useStored(snapshotItem(useOwner()));
  const sync = useSync();
  return snapshot && <Freshness fetchedAt={snapshot.fetchedAt} {...sync} />;
}
