import { createContext, type ReactNode, type RefObject, use, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { FIRST_VIEW, type TableView } from '@/components/table/use-data-table';
import { isFormPath, ROUTES } from '@/lib/navigation/routes';

/** What going back returns to. The router's state would not do: the browser saves that to disk. */
interface NavigationMemory {
  /** The dashboard's filter and table, as they were left. */
  filter: RefObject<{ visit: string; search: string }>;
  table: RefObject<TableView>;
  /** The ids of the documents in the list last shown, in its order, over all its pages. The viewer steps through them. */
  list: RefObject<string[] | null>;
  /** Where a form leads when it is left. Ready to Sail sends the user off for one document after another. */
  afterForm: RefObject<string>;
}

const MemoryContext = createContext<NavigationMemory | null>(null);

/** Goes below the guard, so that what it holds ends with the session. */
export function NavigationMemoryProvider({ children }: { children: ReactNode }): ReactNode {
  const [memory] = useState<NavigationMemory>({
    filter: { current: { visit: '', search: '' } },
    table: { current: FIRST_VIEW },
    list: { current: null },
    afterForm: { current: ROUTES.home },
  });
  const { pathname } = useLocation();
  useEffect(() => {
    if (!isFormPath(pathname)) memory.afterForm.current = pathname === ROUTES.readiness ? pathname : ROUTES.home;
  }, [memory, pathname]);
  return <MemoryContext value={memory}>{children}</MemoryContext>;
}

export function useNavigationMemory(): NavigationMemory {
  const memory = use(MemoryContext);
  if (!memory) throw new Error('useNavigationMemory needs its provider above it');
  return memory;
}
