import type { ReactNode } from 'react';
import { newerDataSeen } from '@/lib/storage/stored-item';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { Notice } from '../ui/notice';

export function NewerDataNotice(): ReactNode {
  const t = useTexts();
  return useStored(newerDataSeen) && <Notice kind="warning">{t.failures.newerVersion}</Notice>;
}
