import type { ReactNode } from 'react';
import { newerDataSeen } from '@/lib/storage/stored-item';
import { useCoreTexts } from '../data/use-core-texts';
import { useStored } from '../data/use-stored';
import { Notice } from '../ui/notice';

export function NewerDataNotice(): ReactNode {
  const t = useCoreTexts();
  return useStored(newerDataSeen) && <Notice kind="warning">{t.failures.newerVersion}</Notice>;
}
