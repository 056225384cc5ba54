import type { ReactNode } from 'react';
import type { Dossier } from '@/lib/dossier/dossier';
import { keepingItem } from '@/lib/offline/stored';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';
import { OfflineLine } from './offline-line';

/** The offline line, only while files are being fetched or some have failed. A document may be given twice. */
export function KeepingStatus({ documents }: { documents: Dossier[] }): ReactNode {
  return useStored(keepingItem(useOwner())) && <OfflineLine documents={[...new Set(documents)]} />;
}
