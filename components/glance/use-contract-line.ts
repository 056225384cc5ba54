import { type ContractLine, contractLine, signOffLine } from '@/lib/glance/lines';
import type { Check } from '@/lib/readiness/check';
import { endedContract } from '@/lib/readiness/contract';
import { planItem } from '@/lib/readiness/stored';
import { useToday } from '../data/use-clock';
import { useCoreTexts } from '../data/use-core-texts';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

export function useContractLine(check: Check | null): ContractLine | null {
  const t = useCoreTexts();
  const today = useToday();
  const plan = useStored(planItem(useOwner()));
  return plan && endedContract(plan, today) ? signOffLine(t) : contractLine(check, today, t);
}
