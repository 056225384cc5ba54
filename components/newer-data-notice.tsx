import type { ReactNode } from 'react';
import { newerDataSeen } from '@/lib/storage/stored-item';
import { useStored } from './data/use-stored';
import { Notice } from './notice';
import { useTexts } from './use-texts';

export function NewerDataNotice(): ReactNode {
  const t = useTexts();
  return useStored(newerDataSeen) && <Notice kind="warning">{t.failures.newerVersion}</Notice>;
}
