import { useMemo } from 'react';
import { type Contract, contractOf } from '@/lib/readiness/contract';
import { planItem } from '@/lib/readiness/stored';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

export function useContract(): Contract | null {
  const today = useToday();
  const plan = useStored(planItem(useOwner()));
  return useMemo(() => (plan ? contractOf(plan, today) : null), [plan, today]);
}
