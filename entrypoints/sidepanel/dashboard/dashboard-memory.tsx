import { createContext, type ReactNode, type RefObject, use, useState } from 'react';
import { FIRST_VIEW, type TableView } from '@/components/table/use-data-table';

/** The dashboard as it was left. The router's state would not do: the browser saves that to disk. */
interface DashboardMemory {
  filter: RefObject<{ visit: string; query: string; search: string }>;
  table: RefObject<TableView>;
}

const MemoryContext = createContext<DashboardMemory | null>(null);

/** Goes below the guard, so that what it holds ends with the session. */
export function DashboardMemoryProvider({ children }: { children: ReactNode }): ReactNode {
  const [memory] = useState({
    filter: { current: { visit: '', query: '', search: '' } },
    table: { current: FIRST_VIEW },
  });
  return <MemoryContext value={memory}>{children}</MemoryContext>;
}

export function useDashboardMemory(): DashboardMemory {
  const memory = use(MemoryContext);
  if (!memory) throw new Error('useDashboardMemory needs its provider above it');
  return memory;
}
