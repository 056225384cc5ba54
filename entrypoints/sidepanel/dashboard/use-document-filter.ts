import { useEffect, useMemo, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import * as z from 'zod/mini';
import { useTexts } from '@/components/data/use-texts';
import { filterFor, STATUS_FILTERS, type StatusFilter } from '@/lib/todo/filter';
import type { TodoRow } from '@/lib/todo/row';
import { useNavigationMemory } from '../layout/navigation-memory';

export interface DocumentFilter {
  /** A search lasts for one visit. Back and the cards carry a visit on, and any other way here begins a new one. */
  visit: string;
  status: StatusFilter | null;
  /** By a status, or to the one document that a reminder or the popup named. */
  narrowed: boolean;
  /** Choosing the status that is on turns it off. */
  toggleStatus(status: StatusFilter): void;
  showAll(): void;
  search: string;
  setSearch(search: string): void;
  filter: { key: string; test(row: TodoRow): boolean };
}

const stateSchema = z.object({ visit: z.string() });

/** The status lives in the URL. Search text does not, because the browser's history would keep it. */
export function useDocumentFilter(): DocumentFilter {
  const t = useTexts();
  const [params, setParams] = useSearchParams();
  const { key, state } = useLocation();
  const visit = stateSchema.safeParse(state).data?.visit ?? key;
  const memory = useNavigationMemory().filter;
  const [typed, setTyped] = useState(memory.current);
  const search = typed.visit === visit ? typed.search : '';
  useEffect(() => {
    memory.current = { visit, search };
  }, [memory, visit, search]);

  const status = STATUS_FILTERS.find((known) => known === params.get('status')) ?? null;
  const only = params.get('document');
  const filter = useMemo(
    () => ({ key: `${visit}:${status}:${only}:${search}`, test: filterFor({ status, only, search }, t) }),
    [visit, status, only, search, t],
  );
  const setStatus = (chosen: StatusFilter | null): void =>
    setParams(chosen ? { status: chosen } : {}, { preventScrollReset: true, state: { visit } });
  return {
    visit,
    status,
    narrowed: Boolean(status ?? only),
    toggleStatus: (chosen) => setStatus(chosen === status ? null : chosen),
    showAll: () => setStatus(null),
    search,
    setSearch: (text) => setTyped({ visit, search: text }),
    filter,
  };
}
