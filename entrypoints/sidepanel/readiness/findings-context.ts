import { createContext, use } from 'react';
import type { Axis } from '@/lib/readiness/axis';
import type { Contract, ContractEntry } from '@/lib/readiness/contract';
import type { Job, Requirement } from '@/lib/readiness/requirement';

/** What every row of the check goes by. */
export interface FindingsScope {
  contract: Contract;
  isOnBoard: boolean;
  job: Job | null;
  axis: Axis;
  /** The key of the finding that the user came here for. */
  askedKey: string | null;
  /** The key of the finding whose settings were the last to be changed. */
  changedKey: string | undefined;
  change(key: string, change: Partial<ContractEntry>): void;
  pickFor(requirement: Requirement): void;
  writeToOffice(): void;
}

export const FindingsContext = createContext<FindingsScope | null>(null);

export function useFindings(): FindingsScope {
  const scope = use(FindingsContext);
  if (!scope) throw new Error('useFindings needs the findings above it');
  return scope;
}
