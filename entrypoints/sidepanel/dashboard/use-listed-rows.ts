import { useLayoutEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { describeRow } from '@/lib/todo/describe-row';
import type { TodoRow } from '@/lib/todo/row';
import { useNavigationMemory } from '../layout/navigation-memory';

/** Tells the viewer which documents are listed. `openFirst` goes by the rows as they are when it is called. */
export function useListedRows(rows: TodoRow[]): { openFirst(): void } {
  const t = useTexts();
  const navigate = useNavigate();
  const { list } = useNavigationMemory();
  const first = useRef(rows[0]);
  useLayoutEffect(() => {
    first.current = rows[0];
    list.current = rows.flatMap(({ document }) => document?.id ?? []);
  }, [list, rows]);
  return {
    openFirst() {
      const route = first.current && describeRow(first.current, t).route;
      if (route) navigate(route);
    },
  };
}
